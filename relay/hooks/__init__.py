"""Calling users' hooks: `subscriptions` turn outcomes into `jobs`, and `workers` `call` them."""
