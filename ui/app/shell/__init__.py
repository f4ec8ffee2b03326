"""The browser's services. Nothing else in the page imports `js`."""
