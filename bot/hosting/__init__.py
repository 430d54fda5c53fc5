"""The host's side: starting, staying connected, stopping, and finding what is wrong."""
