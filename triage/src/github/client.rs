//! The REST API's manners: tokens, rate limits, retries and paging.

use std::time::{Duration, Instant};

use harness::Cancel;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ureq::http::{Request, Response, Uri};

use super::{Error, token, variable};
use crate::{Result, now};
use harness::printable;

const TIMEOUT: Duration = Duration::from_secs(30);
/// A page of 100 issues, each of 65,536 characters, is more than ureq reads unasked.
const MAX_ANSWER: u64 = 64 << 20;
const ATTEMPTS: u32 = 3;
/// The limit on searches resets every minute. Longer waits are left to the user.
const LONGEST_WAIT: u64 = 65;

/// A connection to GitHub. It has no `Debug`, so that the token cannot end up in a log.
pub struct Client {
    agent: ureq::Agent,
    api: String,
    token: Option<String>,
    cancel: Cancel,
}

impl Client {
    /// For `GITHUB_API_URL` or github.com, with the token that `gh` would use there.
    pub fn from_environment(cancel: Cancel) -> Result<Self> {
        let api = variable("GITHUB_API_URL").unwrap_or_else(|| "https://api.github.com".into());
        let address: Uri = api.parse().map_err(|_| Error::Address)?;
        let host = address.host().ok_or(Error::Address)?;
        let is_local = ["127.0.0.1", "localhost", "[::1]"].contains(&host);
        if !(address.scheme_str() == Some("https") || is_local) {
            return Err(Error::Address.into());
        }
        let token = token::for_host(host);
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            // A redirect would carry an issue to a repository that nobody approved.
            .max_redirects(0)
            .timeout_global(Some(TIMEOUT))
            .proxy(ureq::Proxy::try_from_env().filter(|_| !is_local))
            .user_agent(concat!("mlir-reduce-rs/", env!("CARGO_PKG_VERSION")));
        Ok(Self { agent: config.build().into(), api: api.trim_end_matches('/').into(), token, cancel })
    }

    /// [`Error::NoToken`] unless it can write.
    pub fn require_token(&self) -> Result<()> {
        self.token.as_ref().map(drop).ok_or(Error::NoToken.into())
    }

    /// The first `limit` pages.
    pub(super) fn pages<T: DeserializeOwned>(&self, path: &str, limit: usize) -> Result<Vec<T>> {
        let (mut pages, mut next) = (Vec::new(), Some(format!("{}{path}", self.api)));
        while let Some(url) = next.filter(|_| pages.len() < limit) {
            let response = self.send(&url, None)?;
            pages.push(parse(&response)?);
            let mut links = header(&response, "link").unwrap_or_default().split(',');
            let link = links.find(|link| link.contains("rel=\"next\""));
            let url = link.and_then(|link| Some(link.split_once('<')?.1.split_once('>')?.0));
            // The token goes along, so only to the same server.
            next = url.filter(|url| url.starts_with(&format!("{}/", self.api))).map(String::from);
        }
        Ok(pages)
    }

    pub(super) fn post<T: DeserializeOwned>(&self, path: &str, body: &Value) -> Result<T> {
        parse(&self.send(&format!("{}{path}", self.api), Some(body))?)
    }

    /// A request with a body is sent again only when GitHub said that it did nothing.
    fn send(&self, url: &str, body: Option<&Value>) -> Result<Response<String>> {
        let mut attempt = 0;
        loop {
            attempt += 1;
            self.cancel.check()?;
            let error = match self.send_once(url, body) {
                Ok(response) if response.status().is_success() => return Ok(response),
                Ok(response) => self.error_in(&response),
                Err(cause) => Error::NoAnswer(self.quote(&cause.to_string())),
            };
            let seconds = match error {
                Error::RateLimit(seconds) if attempt < ATTEMPTS && seconds <= LONGEST_WAIT => seconds,
                Error::NoAnswer(_) if attempt < ATTEMPTS && body.is_none() => attempt.into(),
                error => return Err(error.into()),
            };
            let end = Instant::now() + Duration::from_secs(seconds);
            while Instant::now() < end && !self.cancel.is_cancelled() {
                std::thread::sleep(Duration::from_millis(50));
            }
        }
    }

    fn send_once(
        &self,
        url: &str,
        body: Option<&Value>,
    ) -> std::result::Result<Response<String>, ureq::Error> {
        let mut request = Request::builder()
            .uri(url)
            .header("accept", "application/vnd.github+json")
            .header("x-github-api-version", "2022-11-28");
        if let Some(token) = &self.token {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        let response = match body {
            Some(body) => {
                let request = request.method("POST").header("content-type", "application/json");
                self.agent.run(request.body(body.to_string())?)?
            }
            None => self.agent.run(request.body(())?)?,
        };
        let (parts, mut body) = response.into_parts();
        Ok(Response::from_parts(
            parts,
            body.with_config().limit(MAX_ANSWER).lossy_utf8(true).read_to_string()?,
        ))
    }

    fn error_in(&self, response: &Response<String>) -> Error {
        let json: Value = serde_json::from_str(response.body()).unwrap_or_default();
        let details = json["errors"].as_array().into_iter().flatten();
        let details =
            details.map(|detail| detail["message"].as_str().map_or(detail.to_string(), String::from));
        let reasons: Vec<_> = json["message"].as_str().map(String::from).into_iter().chain(details).collect();
        let message = self.quote(&reasons.join(": "));
        let number = |name| header(response, name)?.parse::<u64>().ok();
        let reset = number("x-ratelimit-reset").filter(|_| number("x-ratelimit-remaining") == Some(0));
        let wait = number("retry-after").or(reset.map(|reset| reset.saturating_sub(now()) + 1));
        match (response.status().as_u16(), wait) {
            (403 | 429, Some(seconds)) => Error::RateLimit(seconds),
            (status @ (403 | 429), None) if status == 429 || message.contains("rate limit") => {
                Error::RateLimit(60)
            }
            (status @ 500.., _) => Error::NoAnswer(format!("status {status}")),
            (status, _) => Error::Refused { status, message },
        }
    }

    fn quote(&self, text: &str) -> String {
        printable(&self.token.as_ref().map_or(text.into(), |token| text.replace(token, "REDACTED")))
    }
}

fn header<'a>(response: &'a Response<String>, name: &str) -> Option<&'a str> {
    response.headers().get(name)?.to_str().ok()
}

fn parse<T: DeserializeOwned>(response: &Response<String>) -> Result<T> {
    serde_json::from_str(response.body())
        .map_err(|_| Error::NoAnswer("not the JSON of its API".into()).into())
}
