"""The line between a browser's tabs and the engine, which a test can cut or hold up."""

COUNT_REQUESTS = """{
    const send = fetch;
    window.requestsOut = 0;
    window.fetch = (...request) => {
        requestsOut++;
        return send(...request).finally(() => requestsOut--);
    };
}"""
# The static app has no line to its engine, so one is put in: the test's host sends each body back.
DETOUR = """{
    const post = Worker.prototype.postMessage;
    const listen = Worker.prototype.addEventListener;
    Worker.prototype.postMessage = async function (message) {
        if (!message.route) return post.call(this, message);
        requestsOut++;
        listen.call(this, "message", () => requestsOut--, {once: true});
        const echo = await fetch(`api/${message.route}`, {method: "POST", body: message.text});
        post.call(this, {...message, text: await echo.text()});
    };
}"""
# With no connection the page tries again every 1.5 s, which a test need not wait for.
RETRY_SOONER = """{
    const wait = setTimeout;
    window.setTimeout = (action, ms) => wait(action, ms === 1500 ? 200 : ms);
}"""


class Network:
    def __init__(self, context):
        self.connected, self.held = True, []
        self._cutting, self._holding = None, None
        context.add_init_script(COUNT_REQUESTS + DETOUR + RETRY_SOONER)
        context.route("**/api/*", self._carry)

    def cut_before_the_score_sheet(self, page):
        """A change asks for the table, and then for its score sheet."""
        self._cutting = page

    def hold_the_score_sheet(self, page):
        self._holding = page

    def restore(self):
        self.connected, self._cutting, self._holding = True, None, None
        while self.held:
            self.held.pop().continue_()

    def _carry(self, route):
        request = route.request
        name, page = request.url.rpartition("/")[2], request.frame.page
        if name == "score_sheet" and page is self._cutting:
            self.connected = False
        if not self.connected:
            route.abort()
        elif name == "score_sheet" and page is self._holding:
            self.held.append(route)
        else:
            route.continue_()
