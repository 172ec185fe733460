import Foundation
import Testing
import TintypeDiagnostics

/// A page in headless Chromium, driven through its DevTools pipe with real pointer and key events. It has no network.
final class Browser {
    /// The page's uncaught exceptions, and what it failed to load or was forbidden to do.
    private(set) var complaints: [String] = []
    private(set) var requests: [String] = []

    private let process = Process()
    private let (commands, replies) = (Pipe(), Pipe())
    private var unread = Data()
    private var lastID = 0
    private var session: String?

    static func open(_ path: String, in workspace: Workspace, _ body: (Browser) throws -> Void) throws {
        try #require(workspace.run("command -v chromium").status == 0, "Chromium is missing; run make test-tools")
        let browser = try Browser(profile: workspace.folder.path + "/.tmp/chromium")
        defer { browser.close() }
        try browser.send("Page.navigate", ["url": workspace.folder.appendingPathComponent(path).absoluteString])
        try browser.wait(until: "location.protocol === 'file:' && document.readyState === 'complete'")
        try body(browser)
        #expect(browser.complaints == [])
    }

    private init(profile: String) throws {
        // Its sandbox does not start for root, whom containers run as.
        let line = """
            exec timeout 900 chromium --headless --no-sandbox --disable-gpu --disable-dev-shm-usage \
            --disable-background-networking --host-resolver-rules='MAP * ~NOTFOUND' --window-size=1400,1000 \
            --user-data-dir="$0" --remote-debugging-pipe about:blank 3<&0 4>&1 >/dev/null 2>&1
            """
        process.executableURL = URL(fileURLWithPath: "/bin/sh")
        process.arguments = ["-c", line, profile]
        (process.standardInput, process.standardOutput) = (commands, replies)
        try process.run()
        let target = try send("Target.createTarget", ["url": "about:blank"])["targetId"] as? String
        session =
            try send("Target.attachToTarget", ["targetId": target ?? "", "flatten": true])["sessionId"] as? String
        for domain in ["Runtime", "Log", "Network"] { try send("\(domain).enable") }
    }

    private func close() {
        session = nil
        _ = try? send("Browser.close")
        // The pipe ends when the browser does.
        _ = try? replies.fileHandleForReading.readToEnd()
    }

    @discardableResult func send(_ method: String, _ parameters: [String: Any] = [:]) throws -> [String: Any] {
        lastID += 1
        var command: [String: Any] = ["id": lastID, "method": method, "params": parameters]
        command["sessionId"] = session
        try commands.fileHandleForWriting.write(contentsOf: JSONSerialization.data(withJSONObject: command) + [0])
        while true {
            let message = try receive()
            let details = message["params"] as? [String: Any] ?? [:]
            switch message["method"] as? String {
            case "Runtime.exceptionThrown": complaints.append("\(details)")
            case "Log.entryAdded" where (details["entry"] as? [String: Any])?["level"] as? String == "error":
                complaints.append("\(details)")
            case "Network.requestWillBeSent":
                requests.append((details["request"] as? [String: Any])?["url"] as? String ?? "")
            default: break
            }
            guard message["id"] as? Int == lastID else { continue }
            guard let result = message["result"] as? [String: Any] else { throw TintypeError("\(method): \(message)") }
            return result
        }
    }

    private func receive() throws -> [String: Any] {
        while true {
            if let end = unread.firstIndex(of: 0) {
                defer { unread = Data(unread[(end + 1)...]) }
                return try JSONSerialization.jsonObject(with: unread[..<end]) as? [String: Any] ?? [:]
            }
            let more = replies.fileHandleForReading.availableData
            guard !more.isEmpty else { throw TintypeError("Chromium has gone") }
            unread += more
        }
    }

    /// The value of a JavaScript expression, as `String` spells it.
    @discardableResult func value(_ expression: String) throws -> String {
        let reply = try send("Runtime.evaluate", ["expression": "String(\(expression))"])
        guard let text = (reply["result"] as? [String: Any])?["value"] as? String else {
            throw TintypeError("\(expression): \(reply)")
        }
        return text
    }

    /// The text of each element that matches and is shown.
    func texts(_ selector: String) throws -> [String] {
        let shown = "[...document.querySelectorAll(`\(selector)`)].filter(element => element.checkVisibility())"
        let json = try value("JSON.stringify(\(shown).map(element => element.textContent))")
        return try JSONDecoder().decode([String].self, from: Data(json.utf8))
    }

    func wait(until condition: String) throws {
        for _ in 0..<6000 {
            if (try? value("Boolean(\(condition))")) == "true" { return }
            Thread.sleep(forTimeInterval: 0.05)
        }
        throw TintypeError("it never held that \(condition); \(complaints)")
    }

    /// Moves the pointer to a place in an element, given in fractions of its size.
    func point(at selector: String, x: Double = 0.5, y: Double = 0.5, clicking: Bool = false) throws {
        let element = "document.querySelector(`\(selector)`)"
        try value("\(element).scrollIntoView({block: 'nearest'})")
        let place = try value(
            "(box => [box.x + box.width * \(x), box.y + box.height * \(y)])(\(element).getBoundingClientRect())")
        let numbers = place.split(separator: ",").compactMap { Double($0) }
        for type in ["mouseMoved"] + (clicking ? ["mousePressed", "mouseReleased"] : []) {
            let button = type == "mouseMoved" ? "none" : "left"
            try send(
                "Input.dispatchMouseEvent",
                ["type": type, "x": numbers[0], "y": numbers[1], "button": button, "clickCount": 1])
        }
    }

    func click(_ selector: String) throws { try point(at: selector, clicking: true) }

    func press(_ keys: String...) throws {
        for key in keys {
            let enter: [String: Any] = key == "Enter" ? ["text": "\r", "windowsVirtualKeyCode": 13] : [:]
            try send("Input.dispatchKeyEvent", enter.merging(["type": "keyDown", "key": key]) { own, _ in own })
            try send("Input.dispatchKeyEvent", ["type": "keyUp", "key": key])
        }
    }

    func type(_ text: String) throws { try send("Input.insertText", ["text": text]) }

    /// The red level of the page's background under a colour scheme of the system's.
    func brightness(preferring scheme: String) throws -> Int {
        try send("Emulation.setEmulatedMedia", ["features": [["name": "prefers-color-scheme", "value": scheme]]])
        return try Int(value(#"getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]"#)) ?? -1
    }
}
