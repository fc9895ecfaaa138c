"""Results as listings, pages and terminal views."""
