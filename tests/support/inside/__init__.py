"""Every private name that the tests know, in a module for each part of the product.

A test uses a public name or the `site` fixture if it can. Otherwise it imports from here, so that
moving something private changes one line of the tests. A whole module is here when tests patch a
constant or a function in it. `make lint` and tests/test_seam.py refuse any other way in.

The parts are apart so that each of a drill's many processes imports only what it needs.
"""
