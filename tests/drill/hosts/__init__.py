"""The drill on several hosts, each a network namespace, with Patroni and etcd."""
