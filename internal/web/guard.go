package web

import (
	"crypto/subtle"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"strconv"
	"strings"
)

// policy lets the page load and reach nothing but this server, and lets no script turn text into markup.
const policy = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
	"require-trusted-types-for 'script'"

// guard passes on the requests that bear the key and come from the page itself, less that key.
func (s *Server) guard(next http.Handler) http.Handler {
	next = http.MaxBytesHandler(http.StripPrefix("/"+s.key, next), maxBody)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		key, _, closed := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		switch origin := r.Header.Get("Origin"); {
		case !isOwnHost(r):
			refuse(w, "This is not the address that invader printed.")
		case origin != "" && origin != "http://"+r.Host:
			refuse(w, "Only invader's own page may ask this.")
		case subtle.ConstantTimeCompare([]byte(key), []byte(s.key)) != 1:
			refuse(w, "This address lacks the key, which is new each time. Use the one that invader shows now.")
		case !closed:
			http.Redirect(w, r, "/"+s.key+"/", http.StatusFound)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// refuse also hangs up, so that a stranger keeps none of the connections.
func refuse(w http.ResponseWriter, why string) {
	w.Header().Set("Connection", "close")
	http.Error(w, why, http.StatusForbidden)
}

// isOwnHost tells whether a request names the very address that it came in by.
// Any other name could be one that a foreign site has pointed here.
func isOwnHost(r *http.Request) bool {
	own := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	name, port, err := net.SplitHostPort(r.Host)
	if err != nil {
		name, port = r.Host, "80"
	}
	return port == strconv.Itoa(own.Port) && (name == own.IP.String() || name == "localhost" && own.IP.IsLoopback())
}

// endpoint reads a request as JSON, has the host handle it, and replies in JSON.
func endpoint[Request, Reply any](s *Server, handle func(Request) Reply) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var request Request
		err := json.NewDecoder(r.Body).Decode(&request)
		if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
			http.Error(w, "The request is too long.", http.StatusRequestEntityTooLarge)
			return
		}
		if err != nil {
			http.Error(w, "The request is not one that the page makes.", http.StatusBadRequest)
			return
		}
		var reply []byte
		s.host(func() { reply = encode(handle(request)) })
		if reply == nil {
			http.Error(w, "The program has stopped.", http.StatusServiceUnavailable)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(reply) // a page that has gone catches up when it comes back
	}
}

func encode[T any](value T) []byte {
	text, _ := json.Marshal(value) // texts, whole numbers and lists cannot fail
	return text
}
