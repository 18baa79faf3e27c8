from inchwise.cli.app import main

main()
