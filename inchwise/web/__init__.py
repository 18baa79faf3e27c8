"""``inchwise serve``: stateless JSON routes, and the page that uses them."""
