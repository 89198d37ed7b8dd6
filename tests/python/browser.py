"""Drives headless Chromium as a person would, with real clicks, taps and keys, over its debugging pipe."""

import base64
import json
import os
import subprocess

KEY_CODES = {"Tab": 9, "Enter": 13, " ": 32}
CONTROL = 2


class Browser:
    def __init__(self, profile):
        flags = ["--headless", "--remote-debugging-pipe", f"--user-data-dir={profile}", "--no-first-run"]
        flags += ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-gpu"]
        # With it, a file that is reloaded on a busy machine now and then finds its localStorage empty.
        flags += ["--disable-features=RenderDocument"]
        flags += ["--no-sandbox"] if os.geteuid() == 0 else []
        # It reads commands from descriptor 3, and answers on 4.
        command = ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", *flags]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.session, self.unread, self.events = {}, b"", []
        target = self.send("Target.createTarget", url="about:blank")
        self.session = self.send("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Network"):
            self.send(f"{domain}.enable")

    def close(self):
        self.process.communicate(b'{"id": 1, "method": "Browser.close"}\0', timeout=60)

    def receive(self):
        while b"\0" not in self.unread:
            more = self.process.stdout.read1()
            assert more, "the browser has gone"
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(message)
        assert message.get("method") != "Runtime.exceptionThrown", message
        self.events.append(message)
        return message

    def send(self, method, **params):
        self.process.stdin.write(json.dumps({"id": 1, "method": method, "params": params, **self.session}).encode())
        self.process.stdin.write(b"\0")
        self.process.stdin.flush()
        while "id" not in (reply := self.receive()):
            pass
        assert "error" not in reply, reply
        return reply["result"]

    def load(self, method, **params):
        self.events.clear()
        self.send(method, **params)
        while not any(event.get("method") == "Page.loadEventFired" for event in self.events):
            self.receive()

    def open(self, path, width=1366, height=768, phone=False, dark=False):
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=phone)
        self.send("Emulation.setTouchEmulationEnabled", enabled=phone)
        scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
        self.send("Emulation.setEmulatedMedia", features=[scheme])
        self.load("Page.navigate", url=path.as_uri())

    def reload(self):
        self.load("Page.reload")

    def requests(self):
        return [e["params"]["request"]["url"] for e in self.events if e.get("method") == "Network.requestWillBeSent"]

    def value(self, script):
        reply = self.send("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in reply, (script, reply)
        return reply["result"].get("value")

    def each(self, selector, member="textContent"):
        return self.value(f"[...document.querySelectorAll({json.dumps(selector)})].map(each => each.{member})")

    def text(self, selector):
        [text] = self.each(selector)
        return text

    def place_of(self, selector):
        """Scrolls to it, and makes sure that nothing covers it."""
        x, y, shows = self.value(f"""(element => {{
            element.scrollIntoView({{block: "nearest", inline: "nearest"}});
            const box = element.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
            return [x, y, element.contains(document.elementFromPoint(x, y))];
        }})(document.querySelector({json.dumps(selector)}))""")
        assert shows, selector
        return {"x": x, "y": y}

    def click(self, selector, button="left"):
        place = self.place_of(selector)
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, button=button, clickCount=1, **place)

    def tap(self, selector):
        place = self.place_of(selector)
        self.value("void (window.tapped = new Promise(done => addEventListener('click', done, {once: true})))")
        self.send("Input.dispatchTouchEvent", type="touchStart", touchPoints=[place])
        self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.value("tapped.then(() => true)")

    def press(self, *keys, modifiers=0):
        for key in keys:
            event = {"key": key, "modifiers": modifiers, "windowsVirtualKeyCode": KEY_CODES.get(key, 0)}
            typed = "" if modifiers else {"Enter": "\r"}.get(key, key if len(key) == 1 else "")
            self.send("Input.dispatchKeyEvent", type="keyDown", text=typed, **event)
            self.send("Input.dispatchKeyEvent", type="keyUp", **event)

    def spoken(self):
        """The role and name of all that a screen reader is told of."""
        nodes = self.send("Accessibility.getFullAXTree")["nodes"]
        return [(node["role"]["value"], node.get("name", {}).get("value")) for node in nodes if not node["ignored"]]

    def screenshot(self):
        return base64.b64decode(self.send("Page.captureScreenshot")["data"])

    def pdf(self, width=8.27, height=11.69):
        return base64.b64decode(self.send("Page.printToPDF", paperWidth=width, paperHeight=height)["data"])
