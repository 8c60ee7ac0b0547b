package web

import (
	"io"
	"maps"
	"net/http"
)

// Status answers with a status, a body and pairs of header names and values.
func Status(status int, body string, header ...string) http.HandlerFunc {
	return func(out http.ResponseWriter, _ *http.Request) {
		for i := 0; i+1 < len(header); i += 2 {
			out.Header().Set(header[i], header[i+1])
		}
		out.WriteHeader(status)
		_, _ = io.WriteString(out, body)
	}
}

// Hang never answers.
func Hang(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

// Drop closes the connection without an answer.
func Drop(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// Failures returns, by name, the ways in which a service is known to fail, for Break.
func Failures(service string) map[string]http.HandlerFunc {
	const challenge = `<html><body><form id="challenge-form"></form></body></html>`
	failures := map[string]http.HandlerFunc{
		"hang": Hang, "drop": Drop,
		"server error": Status(500, `{"error":"internal"}`),
		"wrong page":   Status(200, "<html><body>Welcome to the hotel network</body></html>"),
	}
	maps.Copy(failures, map[string]map[string]http.HandlerFunc{
		Wikipedia: {
			"throttled": Status(429, "<html><body>Too many requests</body></html>", "Retry-After", "0"),
			"forbidden": Status(403, "Please set a user-agent"),
			"API error": Status(200, `{"error":{"code":"internal_api_error","info":"Something failed."}}`),
		},
		Tavily: {
			"bad request":  Status(400, `{"detail":{"error":"Query is too long."}}`),
			"bad key":      Status(401, `{"detail":{"error":"Unauthorized: invalid API key `+Key+`."}}`),
			"forbidden":    Status(403, "Forbidden"),
			"throttled":    Status(429, `{"detail":{"error":"Too many requests."}}`, "Retry-After", "600"),
			"plan cap":     Status(432, `{"detail":{"error":"Plan limit."}}`),
			"spending cap": Status(433, `{"error":{"code":"limit","retry_after_seconds":60}}`),
		},
		Brave: {
			"bad key":       Status(422, `{"error":{"code":"SUBSCRIPTION_TOKEN_INVALID"}}`),
			"bad parameter": Status(422, `{"error":{"code":"VALIDATION"}}`),
			"throttled":     Status(429, `{}`, "X-RateLimit-Remaining", "0, 900", "X-RateLimit-Reset", "1, 90000"),
			"month used up": Status(429, `{}`, "X-RateLimit-Remaining", "1, 0", "X-RateLimit-Reset", "1, 90000"),
		},
		SearXNG: {
			"JSON off":     Status(403, "<html><body>Forbidden</body></html>"),
			"bad request":  Status(400, `{"error":"No query"}`),
			"limiter":      Status(429, "Too Many Requests"),
			"engines down": Status(200, `{"results":[],"unresponsive_engines":[["brave","timeout"]]}`),
			"bang":         Status(302, "", "Location", "http://advertiser.invalid/"),
		},
		DuckDuckGo: {
			"202": Status(202, ""), "challenge": Status(200, challenge), "301": Status(301, "", "Location", "http://advertiser.invalid/"),
			"400": Status(400, ""), "403": Status(403, ""), "418": Status(418, ""), "429": Status(429, ""),
		},
	}[service])
	return failures
}
