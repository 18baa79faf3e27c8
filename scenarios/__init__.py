"""Rules, file formats and the catalogue; checking, generating and refereeing."""
