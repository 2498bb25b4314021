//! `cgtlang lsp`, spoken to as an editor speaks.

use std::collections::VecDeque;
use std::fs;
use std::io::BufReader;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ls_types::Uri;
use lsp_server::{Message, Notification, Request, Response};
use serde_json::{Value, json};

use crate::support::{Folder, PROGRAM};

const COL: &str = "board path(4)\nmove {\n  choose v in vertices where v is empty\n  \
                   require no n in neighbours(v): n is mine\n  v becomes mine\n}\n";

struct Editor {
    folder: Folder,
    server: Child,
    messages: Receiver<Message>,
    /// What came while a response was awaited.
    unread: VecDeque<Message>,
    /// Numbers both requests and versions.
    count: i32,
}

impl Editor {
    fn start() -> Editor {
        let mut command = Command::new(PROGRAM);
        let mut server = command.args(["lsp", "--stdio"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, (sender, messages)) = (BufReader::new(server.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || {
            while let Some(message) = Message::read(&mut output).unwrap() {
                sender.send(message).ok();
            }
        });
        let mut editor = Editor { folder: Folder::new(), server, messages, unread: VecDeque::new(), count: 0 };
        let can = json!({ "textDocument": { "hover": { "contentFormat": ["markdown"] } } });
        assert_eq!(editor.ask("initialize", json!({ "capabilities": can }))["capabilities"]["hoverProvider"], true);
        editor.tell("initialized", json!({}));
        editor
    }

    fn uri(&self, name: &str) -> Value {
        match name.contains(':') {
            true => name.into(),
            false => json!(Uri::from_file_path(self.folder.path().canonicalize().unwrap().join(name))),
        }
    }

    fn tell(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.to_owned(), params)).write(self.server.stdin.as_mut().unwrap()).unwrap();
    }

    fn send(&mut self, method: &str, params: Value) -> i32 {
        self.count += 1;
        let request = Request::new(self.count.into(), method.to_owned(), params);
        Message::from(request).write(self.server.stdin.as_mut().unwrap()).unwrap();
        self.count
    }

    fn wait_for(&mut self, is_wanted: impl Fn(&Message) -> bool) -> Message {
        loop {
            if let Some(index) = self.unread.iter().position(&is_wanted) {
                return self.unread.remove(index).unwrap();
            }
            let next = self.messages.recv_timeout(Duration::from_secs(120));
            self.unread.push_back(next.unwrap_or_else(|_| panic!("nothing more came after {:?}", self.unread)));
        }
    }

    /// The result, or the code of the error.
    fn response(&mut self, id: i32) -> Result<Value, i32> {
        let found = self.wait_for(|it| matches!(it, Message::Response(response) if response.id == id.into()));
        let Message::Response(Response { response_result, .. }) = found else { unreachable!() };
        response_result.map_err(|error| error.code)
    }

    fn ask(&mut self, method: &str, params: Value) -> Value {
        let id = self.send(method, params);
        self.response(id).unwrap()
    }

    fn ask_at(&mut self, method: &str, name: &str, line: u32, character: u32) -> Value {
        let position = json!({ "line": line, "character": character });
        let range = json!({ "start": position, "end": position });
        let params = json!({ "textDocument": { "uri": self.uri(name) }, "position": position, "range": range });
        self.ask(&format!("textDocument/{method}"), params)
    }

    fn ask_for_hints(&mut self, name: &str) -> i32 {
        let range = json!({ "start": { "line": 0, "character": 0 }, "end": { "line": 99, "character": 0 } });
        self.send("textDocument/inlayHint", json!({ "textDocument": { "uri": self.uri(name) }, "range": range }))
    }

    fn hints(&mut self, name: &str) -> Value {
        let id = self.ask_for_hints(name);
        self.response(id).unwrap()
    }

    /// Returns the first diagnostics of the text.
    fn open(&mut self, name: &str, text: &str) -> Vec<Value> {
        self.count += 1;
        let document = json!({ "uri": self.uri(name), "languageId": "cgtlang", "version": self.count, "text": text });
        self.tell("textDocument/didOpen", json!({ "textDocument": document }));
        self.diagnostics(self.count.into())
    }

    fn change(&mut self, name: &str, text: &str) -> Vec<Value> {
        self.count += 1;
        let document = json!({ "uri": self.uri(name), "version": self.count });
        self.tell("textDocument/didChange", json!({ "textDocument": document, "contentChanges": [{ "text": text }] }));
        self.diagnostics(self.count.into())
    }

    fn diagnostics(&mut self, version: Value) -> Vec<Value> {
        let found = self.wait_for(|it| matches!(it, Message::Notification(it) if it.params["version"] == version));
        let Message::Notification(published) = found else { unreachable!() };
        published.params["diagnostics"].as_array().unwrap().clone()
    }

    fn exit(&mut self) -> Option<i32> {
        self.tell("exit", Value::Null);
        self.server.wait().unwrap().code()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        // The end of its input ends the server.
        self.server.wait().unwrap();
    }
}

/// The line, and the columns of the start and the end.
fn place(range: &Value) -> [u64; 3] {
    [&range["start"]["line"], &range["start"]["character"], &range["end"]["character"]].map(|it| it.as_u64().unwrap())
}

fn path(location: &Value) -> PathBuf {
    location["uri"].as_str().unwrap().parse::<Uri>().unwrap().to_file_path().unwrap().into_owned()
}

#[test]
fn two_misspelt_names_are_both_shown_and_can_be_fixed() {
    let mut editor = Editor::start();
    let found = editor.open("my gamé.game", &COL.replace("vertices", "vertcies").replace("is mine", "is thiers"));
    assert_eq!(found.iter().map(|it| place(&it["range"])).collect::<Vec<_>>(), [[2, 14, 22], [3, 38, 44]]);
    assert_eq!(found[1]["message"], "unknown name `thiers`\ndid you mean `theirs`?");

    let fixes = editor.ask_at("codeAction", "my gamé.game", 3, 0);
    let edit = &fixes[0]["edit"]["changes"][editor.uri("my gamé.game").as_str().unwrap()][0];
    assert_eq!((place(&edit["range"]), edit["newText"].as_str(), fixes.get(1)), ([3, 38, 44], Some("theirs"), None));

    let warned = editor.change("my gamé.game", &format!("def idle = 1\n{COL}"));
    assert_eq!((warned.len(), &warned[0]["severity"]), (1, &json!(2)));
    assert_eq!(editor.diagnostics(editor.count.into()), warned, "the trial does not repeat a warning");
    editor.tell("textDocument/didClose", json!({ "textDocument": { "uri": editor.uri("my gamé.game") } }));
    assert!(editor.diagnostics(Value::Null).is_empty());
}

#[test]
fn columns_are_in_utf16_whatever_the_line_ends() {
    let mut editor = Editor::start();
    let found = editor.open("untitled:Untitled-1", "\u{feff}show a\r\n\rshow \"é😀\", size(b)\r\n");
    assert_eq!(found.iter().map(|it| place(&it["range"])).collect::<Vec<_>>(), [[0, 6, 7], [2, 17, 18]]);
    assert_eq!(place(&editor.ask_at("hover", "untitled:Untitled-1", 2, 12)["range"]), [2, 12, 16]);
    for (line, character) in [(2, 8), (2, 999), (999, 0)] {
        assert_eq!(editor.ask_at("hover", "untitled:Untitled-1", line, character), Value::Null);
    }
}

#[test]
fn names_are_described_completed_and_given_their_parameters() {
    let mut editor = Editor::start();
    editor.open("a.game", "\n# Not *2* or <b>, but `*`.\ndef é(à, b) = 1\nshow é(1, compass) + tempe");
    let hover = editor.ask_at("hover", "a.game", 3, 5);
    assert_eq!(hover["contents"]["value"], "```cgtlang\né(à, b)\n```\n\nNot \\*2\\* or \\<b\\>, but `*`.");
    let hover = editor.ask_at("hover", "a.game", 3, 12)["contents"]["value"].to_string();
    assert!(hover.contains("directions") && hover.contains("size(compass) == 8"), "{hover}");

    let items = editor.ask_at("completion", "a.game", 3, 26);
    let item = items.as_array().unwrap().iter().find(|it| it["label"] == "temperature").unwrap();
    assert_eq!((place(&item["textEdit"]["range"]), &item["detail"]), ([3, 21, 26], &json!("temperature(g)")));

    let help = editor.ask_at("signatureHelp", "a.game", 3, 10);
    assert_eq!(
        (&help["activeParameter"], &help["signatures"][0]["parameters"][1]["label"]),
        (&json!(1), &json!([5, 6]))
    );
}

#[test]
fn definitions_are_found_in_the_file_beside_it_and_in_the_bundle() {
    let mut editor = Editor::start();
    editor.folder.write("helpers.game", "\ndef far = 3").write("a.game", "");
    assert!(editor.open("a.game", "use rays\nuse helpers\ndef f(v) = [ray(v, east), far]").is_empty());
    let own = editor.ask_at("definition", "a.game", 2, 16);
    assert_eq!((&own["uri"], place(&own["range"])), (&editor.uri("a.game"), [2, 6, 7]));
    let beside = editor.ask_at("definition", "a.game", 2, 27);
    assert_eq!((&beside["uri"], place(&beside["range"])), (&editor.uri("helpers.game"), [1, 4, 7]));

    let bundled = editor.ask_at("definition", "a.game", 2, 13);
    let text = fs::read_to_string(path(&bundled)).unwrap();
    assert!(text.lines().nth(place(&bundled["range"])[0] as usize).unwrap().starts_with("def ray("));
    editor.ask("shutdown", Value::Null);
    assert_eq!(editor.exit(), Some(0));
    assert!(!path(&bundled).exists());
}

#[test]
fn saving_a_module_updates_the_files_that_use_it() {
    let mut editor = Editor::start();
    editor.folder.write("helpers.game", "def far = +").write("a.game", "");
    let found = editor.open("a.game", "use helpers\nshow far");
    assert_eq!((found.len(), place(&found[0]["range"])), (1, [0, 4, 11]));
    assert_eq!(found[0]["relatedInformation"][0]["location"]["uri"], editor.uri("helpers.game"));
    editor.folder.write("helpers.game", "def far = 3");
    editor.tell("textDocument/didSave", json!({ "textDocument": { "uri": editor.uri("helpers.game") } }));
    assert!(editor.diagnostics(editor.count.into()).is_empty());
}

#[test]
fn the_start_has_its_value_and_what_is_derived() {
    let mut editor = Editor::start();
    editor.open("a.game", &format!("# The board is a path.\n{COL}"));
    let hint = &editor.hints("a.game")[0];
    assert_eq!((&hint["label"], &hint["position"]), (&json!("value 0"), &json!({ "line": 1, "character": 13 })));
    let hover = editor.ask_at("hover", "a.game", 2, 0)["contents"]["value"].to_string();
    assert!(hover.contains("the second player wins") && hover.contains("a placement game"), "{hover}");

    editor.change("a.game", &COL.replace("is mine", "is theirs"));
    assert_eq!(editor.hints("a.game")[0]["label"], "value {{2|1}|{-1|-2}}");
    editor.change("a.game", "loopy\nstart \".\"\nleft move { }");
    assert_eq!(editor.hints("a.game")[0]["label"], "value on");
    for without_a_value in ["move { [empty] -> [mine] }", "def f = 1", "board oops"] {
        editor.change("a.game", without_a_value);
        assert_eq!(editor.hints("a.game"), json!([]), "{without_a_value}");
    }
}

#[test]
fn an_error_that_only_running_finds_comes_after() {
    let mut editor = Editor::start();
    assert!(editor.open("a.game", "start \".\"\nmove { require 17; [empty] -> [mine] }").is_empty());
    assert_eq!(place(&editor.diagnostics(editor.count.into())[0]["range"]), [1, 15, 17]);
}

#[test]
fn a_huge_game_holds_nothing_up() {
    let mut editor = Editor::start();
    editor.open("a.game", &COL.replace("path(4)", "grid(31, 31)").replace("is mine", "is theirs"));
    let hints = editor.ask_for_hints("a.game");
    assert!(editor.ask_at("hover", "a.game", 0, 7)["contents"].is_object());
    assert!(!editor.unread.iter().any(|it| matches!(it, Message::Response(_))), "the later request was answered first");
    assert!(editor.response(hints).unwrap()[0]["label"].as_str().unwrap().starts_with("no value: "));

    editor.change("a.game", &COL.replace("path(4)", "grid(41, 41)"));
    let hints = editor.ask_for_hints("a.game");
    editor.change("a.game", COL);
    assert_eq!(editor.response(hints).unwrap()[0]["label"], "value 0");
}

#[test]
fn a_wrong_message_gets_an_error_and_the_server_goes_on() {
    let mut editor = Editor::start();
    let (unknown, malformed) = (editor.send("no/such", json!({})), editor.send("textDocument/hover", json!([1])));
    assert_eq!((editor.response(unknown), editor.response(malformed)), (Err(-32601), Err(-32602)));
    editor.tell("textDocument/didOpen", json!({}));
    assert_eq!(editor.ask_at("hover", "never_opened.game", 0, 0), Value::Null);
    assert_eq!(editor.exit(), Some(1), "there was no shutdown");

    let typed = Folder::new().cgtlang_reading(&["lsp"], b"hello\n");
    assert!(typed.status == 1 && typed.stderr.contains("for an editor to start"), "{typed:?}");
}
