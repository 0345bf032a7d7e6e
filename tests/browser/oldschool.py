"""What a person does on the old-school screens."""

from tests.browser.pages import changing, press


def act(page, scope, name, exact=True):
    with changing(page):
        press(scope, name, exact)


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def line(page, name):
    """A figure's, in the tracker."""
    return page.locator(f'[data-line="{name}"]')
