"""A file as a host: a lesson that steps through in any browser, with no Python and no request."""
