"""The engine: everything that reads, decides or generates. docs/architecture.md has its layers."""
