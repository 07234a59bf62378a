"""Finding secrets, user names, hosts and addresses in log text."""
