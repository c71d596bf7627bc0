//! Which token a server may see. The rules are those of `gh`.

use super::variable;

/// The variables that hold a token for `host`, the first to be set winning. A token for
/// github.com must not reach an Enterprise server, nor the other way round.
fn variables(host: &str) -> [&'static str; 2] {
    let host = host.to_ascii_lowercase();
    match host == "github.com" || host.ends_with(".github.com") || host.ends_with(".ghe.com") {
        true => ["GH_TOKEN", "GITHUB_TOKEN"],
        false => ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"],
    }
}

/// From the environment, or else from `gh`'s login.
pub fn for_host(api_host: &str) -> Option<String> {
    variables(api_host).into_iter().find_map(variable).or_else(|| login(api_host))
}

fn login(api_host: &str) -> Option<String> {
    let host = api_host.strip_prefix("api.").filter(|host| variables(host) == variables(api_host));
    let mut gh = std::process::Command::new("gh");
    gh.args(["auth", "token", "--hostname", host.unwrap_or(api_host)]);
    // In a codespace, `gh` would answer with this one for any host.
    let output = launch::output(gh.env_remove("GH_TOKEN").env_remove("GITHUB_TOKEN")).ok()?;
    let token = String::from_utf8(output.stdout).ok()?.trim().to_owned();
    (output.status.success() && !token.is_empty()).then_some(token)
}

#[cfg(test)]
mod tests {
    use super::variables;

    #[test]
    fn only_githubs_own_hosts_get_its_token() {
        for host in ["api.github.com", "API.GitHub.com", "api.acme.ghe.com"] {
            assert_eq!(variables(host)[0], "GH_TOKEN", "{host}");
        }
        for host in ["github.acme.example", "api.github.com.acme.example", "notgithub.com", "127.0.0.1"] {
            assert_eq!(variables(host)[0], "GH_ENTERPRISE_TOKEN", "{host}");
        }
    }
}
