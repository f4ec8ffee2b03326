"""The real browser behind `page/browser.py`. Nothing else in the page imports `js`."""
