// Package web is the dialogue as a page, for a phone at the table. It sends the view and the prompt to
// every page that is open, and turns taps into answers; no flow and no rule lives here, or in the page.
//
// A frame is all that the page draws, as JSON. Its token names the question that it shows, and an answer
// counts only with the token of the question that is open. A reading is a text that lies over the page and
// asks nothing, such as the log. The host is whoever owns the dialogue: this package, or the terminal.
package web

import (
	"context"
	"crypto/rand"
	"embed"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"time"

	"golang.org/x/net/netutil"

	"invader/internal/dialogue"
)

// Limits on what a server takes. The manual states them.
const (
	maxConnections = 64
	maxPages       = 16      // that follow the game at once
	maxHeader      = 8 << 10 // bytes
	maxBody        = 8 << 10 // bytes
	patience       = 10 * time.Second
)

//go:embed page
var embedded embed.FS

// Host runs work while nothing else uses the dialogue, and returns when it is done.
// Once the sitting is over, it returns without running it.
type Host func(work func())

// Reach is who can connect to a server.
type Reach struct {
	LAN  bool // other machines can, and not this one alone
	Port int  // 0 takes any free one
}

// Server shows one dialogue to any number of pages.
type Server struct {
	talk      *dialogue.Dialogue
	host      Host
	key       string
	addresses []string
	http      *http.Server
	feed      feed

	// Only the host's work touches these.
	token int
	asked []byte // the question that the token names
}

// Listen starts to serve a dialogue that has begun.
func Listen(talk *dialogue.Dialogue, host Host, reach Reach) (*Server, error) {
	listener, hosts, err := listen(reach)
	if err != nil {
		return nil, err
	}
	s := &Server{talk: talk, host: host, key: rand.Text()}
	for _, name := range hosts {
		s.addresses = append(s.addresses, "http://"+name+"/"+s.key+"/")
	}
	s.http = &http.Server{
		Handler: s.guard(s.routes()), MaxHeaderBytes: maxHeader, DisableGeneralOptionsHandler: true,
		ReadTimeout: patience, WriteTimeout: time.Minute, IdleTimeout: time.Minute,
		ErrorLog: log.New(io.Discard, "", 0), // a line on the terminal would tear the full screen
	}
	go s.serve(netutil.LimitListener(listener, maxConnections))
	return s, nil
}

func (s *Server) serve(listener net.Listener) {
	_ = s.http.Serve(listener) // it ends with Close, and outlasts the errors of single connections
}

func (s *Server) routes() http.Handler {
	files, _ := fs.Sub(embedded, "page") // it is embedded
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(files))
	mux.HandleFunc("GET /frames", s.stream)
	mux.HandleFunc("POST /answer", endpoint(s, s.answer))
	mux.HandleFunc("POST /tick", endpoint(s, s.tick))
	mux.HandleFunc("POST /drag", endpoint(s, s.drag))
	mux.HandleFunc("POST /hint", endpoint(s, s.hint))
	mux.HandleFunc("POST /read", endpoint(s, s.read))
	return mux
}

// Addresses lists where the page is, each with its key. The likeliest to work comes first.
func (s *Server) Addresses() []string { return s.addresses }

// Pages is how many pages follow the game.
func (s *Server) Pages() int { return s.feed.followers() }

// Close tells the pages that the sitting is over, and stops serving.
func (s *Server) Close() {
	s.feed.end()
	brief, stop := context.WithTimeout(context.Background(), 200*time.Millisecond)
	defer stop()
	if s.http.Shutdown(brief) != nil {
		_ = s.http.Close() // nothing is left to do about a connection that will not close
	}
}
