"""Play over the network: the host's server, the protocol, and the client. See docs/protocol.md."""
