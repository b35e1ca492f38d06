//! Just enough of the debugging protocol to drive one page in headless Chromium.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::support::{Folder, program};

const FLAGS: [&str; 8] = [
    "--headless",
    "--remote-debugging-port=0",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

pub(super) struct Browser {
    socket: WebSocket<TcpStream>,
    session: Option<String>,
    calls: u64,
    has_loaded: bool,
    /// Console messages, exceptions and requests for anything but the page.
    complaints: Vec<Value>,
    process: Child,
    folder: Folder,
}

#[cfg(unix)]
fn is_root(folder: &Folder) -> bool {
    std::os::unix::fs::MetadataExt::uid(&folder.path("").metadata().unwrap()) == 0
}

#[cfg(not(unix))]
fn is_root(_: &Folder) -> bool {
    false
}

impl Browser {
    pub(super) fn launch() -> Option<Self> {
        let folder = Folder::new();
        let mut command =
            folder.command(program(&["chromium", "chromium-browser", "google-chrome"])?);
        command.args(FLAGS).arg(format!("--user-data-dir={}", folder.path("profile").display()));
        // Chromium refuses to start its sandbox as root.
        let mut process = command
            .args(is_root(&folder).then_some("--no-sandbox"))
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let mut log = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        let address =
            log.find_map(|line| Some(line.strip_prefix("DevTools listening on ")?.to_owned()));
        std::thread::spawn(move || log.count());

        let address = address.expect("Chromium did not start");
        let stream = TcpStream::connect(address.split('/').nth(2).unwrap()).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream.set_nodelay(true).unwrap();
        let socket = tungstenite::client(address, stream).unwrap().0;
        let mut browser = Self {
            socket,
            session: None,
            calls: 0,
            has_loaded: false,
            complaints: Vec::new(),
            process,
            folder,
        };
        let target = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attached = browser.call(
            "Target.attachToTarget",
            json!({"targetId": target["targetId"], "flatten": true}),
        );
        browser.session = attached["sessionId"].as_str().map(str::to_owned);
        for domain in ["Page", "Runtime", "Log", "Network"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        Some(browser)
    }

    pub(super) fn call(&mut self, method: &str, params: Value) -> Value {
        self.send(method, params);
        loop {
            let mut reply = self.receive();
            if reply["id"] == self.calls {
                assert!(reply.get("error").is_none(), "{method}: {reply}");
                assert_eq!(self.complaints, [Value::Null; 0]);
                return reply["result"].take();
            }
        }
    }

    fn send(&mut self, method: &str, params: Value) {
        self.calls += 1;
        let mut request = json!({"id": self.calls, "method": method, "params": params});
        if let Some(session) = &self.session {
            request["sessionId"] = json!(session);
        }
        // A failure shows when the reply does not come.
        let _ = self.socket.send(Message::text(request.to_string()));
    }

    fn receive(&mut self) -> Value {
        let message: Value =
            serde_json::from_slice(&self.socket.read().unwrap().into_data()).unwrap();
        let params = &message["params"];
        match message["method"].as_str() {
            Some("Page.loadEventFired") => self.has_loaded = true,
            Some("Network.requestWillBeSent")
                if params["type"] == "Document" || params["request"]["url"] == "data:," => {}
            Some(
                "Network.requestWillBeSent"
                | "Runtime.consoleAPICalled"
                | "Runtime.exceptionThrown"
                | "Log.entryAdded",
            ) => {
                self.complaints.push(message.clone());
            }
            _ => {}
        }
        message
    }

    /// Opens the page from a file, with this fragment in its address.
    pub(super) fn open(&mut self, page: &str, fragment: &str) {
        let file = self.folder.path(&format!("{}.html", self.calls));
        std::fs::write(&file, page).unwrap();
        self.evaluate("0");
        self.has_loaded = false;
        self.call("Page.navigate", json!({"url": format!("file://{}{fragment}", file.display())}));
        while !self.has_loaded {
            self.receive();
        }
    }

    pub(super) fn evaluate(&mut self, expression: &str) -> Value {
        let params = json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        let mut outcome = self.call("Runtime.evaluate", params);
        assert!(outcome.get("exceptionDetails").is_none(), "{outcome}");
        outcome["result"]["value"].take()
    }

    /// Waits until the expression is true in the page.
    pub(super) fn wait_until(&mut self, condition: &str) {
        self.evaluate(&format!(
            "new Promise((done) => setInterval(() => ({condition}) && done(), 10))"
        ));
    }

    pub(super) fn press(&mut self, key: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({"type": kind, "key": key}));
        }
    }

    /// Clicks with the mouse, so an element that is covered is not hit.
    pub(super) fn click(&mut self, selector: &str) {
        let centre = self.evaluate(&format!(
            "((box) => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector('{selector}').getBoundingClientRect())"
        ));
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": centre[0], "y": centre[1], "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
    }
}

impl Drop for Browser {
    /// Asked to close, Chromium takes its helper processes with it.
    fn drop(&mut self) {
        self.session = None;
        self.send("Browser.close", json!({}));
        while self.socket.read().is_ok() {}
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
