//! GitHub's issue API, as its documentation describes it, on a loopback port.

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::{Value, json};

pub const TOKEN: &str = "stand-in-token-0123456789";
pub const REPOSITORIES: [&str; 2] = ["team/compiler", "llvm/llvm-project"];

/// How the next request of a method goes wrong.
pub enum Fault {
    /// It is answered with this status, headers and message, and has no effect.
    Answer(u16, String, &'static str),
    /// It has its effect, and the connection closes with no answer.
    Drop,
    /// It has its effect, and no answer ever comes.
    Stall,
}

#[derive(Default)]
pub struct State {
    pub issues: Vec<Value>,
    /// How many of the issues the search index has caught up with.
    pub indexed: usize,
    pub faults: HashMap<&'static str, VecDeque<Fault>>,
    /// The method and target of every request.
    pub requests: Vec<String>,
    stalled: Vec<TcpStream>,
}

pub struct GitHub {
    pub url: String,
    state: Arc<Mutex<State>>,
}

struct Request {
    method: String,
    target: String,
    headers: HashMap<String, String>,
    body: Value,
}

type Response = (u16, String, Value);

impl GitHub {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let state = Arc::new(Mutex::new(State::default()));
        let github = Self { url: url.clone(), state: state.clone() };
        std::thread::spawn(move || {
            listener.incoming().for_each(|stream| serve(stream.unwrap(), &state, &url))
        });
        github
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn fail(&self, method: &'static str, fault: Fault) {
        self.state().faults.entry(method).or_default().push_back(fault);
    }

    /// An issue that search already finds.
    pub fn seed(&self, title: &str, body: &str, status: &str) {
        let mut state = self.state();
        state.create(title, body, status);
        state.indexed = state.issues.len();
    }
}

fn serve(mut stream: TcpStream, state: &Mutex<State>, url: &str) {
    let Some(request) = read(&stream) else { return };
    let mut state = state.lock().unwrap();
    state.requests.push(format!("{} {}", request.method, request.target));
    let (status, headers, body) = match state.faults.get_mut(&*request.method).and_then(VecDeque::pop_front) {
        None => state.answer(&request, url),
        Some(Fault::Answer(status, headers, message)) => (status, headers, json!({ "message": message })),
        Some(fault) => {
            state.answer(&request, url);
            return state.stalled.extend(matches!(fault, Fault::Stall).then_some(stream));
        }
    };
    let body = body.to_string();
    let head = format!("HTTP/1.1 {status} X\r\nconnection: close\r\ncontent-length: {}\r\n", body.len());
    stream.write_all(format!("{head}{headers}\r\n{body}").as_bytes()).unwrap();
}

fn read(stream: &TcpStream) -> Option<Request> {
    let mut reader = BufReader::new(stream);
    let mut lines = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let first = lines.next()?;
    let [method, target, _] = first.split(' ').collect::<Vec<_>>()[..] else { return None };
    let header =
        |line: String| line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.to_owned()));
    let headers: HashMap<_, _> = lines.filter_map(header).collect();
    let mut body = vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body).ok()?;
    let body = serde_json::from_slice(&body).unwrap_or_default();
    Some(Request { method: method.into(), target: target.into(), headers, body })
}

fn refusal(status: u16, message: &str) -> Response {
    (status, String::new(), json!({ "message": message }))
}

/// Search sees words, not punctuation or case.
fn words(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

impl State {
    fn create(&mut self, title: &str, body: &str, state: &str) -> Value {
        let url = format!("https://tracker.invalid/issues/{}", self.issues.len() + 1);
        self.issues.push(json!({ "html_url": url, "title": title, "body": body, "state": state }));
        self.issues[self.issues.len() - 1].clone()
    }

    fn answer(&mut self, request: &Request, url: &str) -> Response {
        let (path, query) = request.target.split_once('?').unwrap_or((&request.target, ""));
        let query: HashMap<_, _> = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        let token = request.headers.get("authorization");
        if !request.headers.contains_key("user-agent") {
            return refusal(403, "a User-Agent header is required");
        }
        if token.map_or(request.method == "POST", |token| *token != format!("Bearer {TOKEN}")) {
            return refusal(401, "Bad credentials");
        }
        let page = |all: Vec<&Value>| {
            let number = |name: &str, usual| query.get(name).map_or(usual, |text| text.parse().unwrap());
            let (size, page) = (number("per_page", 30).min(100), number("page", 1));
            let first = request.target.split("&page=").next().unwrap();
            let link = format!(
                "link: <{url}{first}&page=1>; rel=\"first\", <{url}{first}&page={}>; rel=\"next\"\r\n",
                page + 1
            );
            let link = if all.len() > page * size { link } else { String::new() };
            (link, json!(all.chunks(size).nth(page - 1).unwrap_or_default()))
        };
        let is_issues = REPOSITORIES.iter().any(|name| path == format!("/repos/{name}/issues"));
        match request.method.as_str() {
            "GET" if path == "/search/issues" => {
                let text = &query["q"];
                let is_known = REPOSITORIES.iter().any(|name| text.contains(&format!("repo:{name} ")));
                if text.len() > 256 || !text.contains("is:issue") || !is_known {
                    return refusal(422, "Validation Failed");
                }
                let phrase = words(text.split('"').nth(1).unwrap());
                let has_phrase = |issue: &&Value| {
                    ["title", "body"].iter().any(|key| words(issue[key].as_str().unwrap()).contains(&phrase))
                };
                let (link, items) = page(self.issues[..self.indexed].iter().filter(has_phrase).collect());
                (200, link, json!({ "incomplete_results": false, "items": items }))
            }
            "GET" if is_issues => {
                let is_wanted = |issue: &&Value| {
                    issue["state"] == "open" || query.get("state").is_some_and(|s| s == "all")
                };
                let (link, items) = page(self.issues.iter().rev().filter(is_wanted).collect());
                (200, link, items)
            }
            "POST" if is_issues => {
                let [title, body] =
                    ["title", "body"].map(|key| request.body[key].as_str().unwrap_or_default());
                if title.is_empty() || title.chars().count() > 256 || body.chars().count() > 65_536 {
                    return refusal(422, "Validation Failed");
                }
                (201, String::new(), self.create(title, body, "open"))
            }
            _ => refusal(404, "Not Found"),
        }
    }
}
