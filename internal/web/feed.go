package web

import (
	"bytes"
	"fmt"
	"net/http"
	"sync"
	"time"
)

// feed hands the latest frame to each page. A slow page skips frames, and never holds the game up.
type feed struct {
	sync.Mutex
	latest []byte
	over   bool
	pages  map[chan struct{}]bool // each is signalled when there is news
}

// follow adds a page, unless there are too many.
func (f *feed) follow() (news chan struct{}, ok bool) {
	f.Lock()
	defer f.Unlock()
	if len(f.pages) == maxPages {
		return nil, false
	}
	if f.pages == nil {
		f.pages = map[chan struct{}]bool{}
	}
	news = make(chan struct{}, 1)
	news <- struct{}{} // a new page has seen nothing
	f.pages[news] = true
	return news, true
}

func (f *feed) leave(news chan struct{}) {
	f.Lock()
	defer f.Unlock()
	delete(f.pages, news)
}

func (f *feed) followers() int {
	f.Lock()
	defer f.Unlock()
	return len(f.pages)
}

func (f *feed) now() (frame []byte, over bool) {
	f.Lock()
	defer f.Unlock()
	return f.latest, f.over
}

func (f *feed) publish(frame []byte) {
	f.Lock()
	defer f.Unlock()
	if !bytes.Equal(frame, f.latest) {
		f.latest = frame
		f.signal()
	}
}

func (f *feed) end() {
	f.Lock()
	defer f.Unlock()
	f.over = true
	f.signal()
}

func (f *feed) signal() {
	for news := range f.pages {
		select {
		case news <- struct{}{}:
		default: // it has yet to take the last signal
		}
	}
}

// stream sends a page each frame as a server-sent event. Its pulse lets either end notice a dead connection.
func (s *Server) stream(w http.ResponseWriter, r *http.Request) {
	news, ok := s.feed.follow()
	if !ok {
		http.Error(w, fmt.Sprintf("%d pages are open already; close one.", maxPages), http.StatusTooManyRequests)
		return
	}
	defer s.feed.leave(news)
	s.host(s.Refresh)
	w.Header().Set("Content-Type", "text/event-stream")
	control := http.NewResponseController(w)
	send := func(event string, data []byte) bool {
		_ = control.SetWriteDeadline(time.Now().Add(patience)) // if this fails, so does the write
		fmt.Fprintf(w, "event: %s\ndata: %s\n\n", event, data)
		return control.Flush() == nil
	}
	sendLatest := func() bool {
		frame, over := s.feed.now()
		if over {
			send("end", nil)
			return false
		}
		return send("frame", frame)
	}
	for alive := true; alive; {
		select {
		case <-news:
			alive = sendLatest()
		case <-time.After(patience):
			alive = send("pulse", nil)
		case <-r.Context().Done():
			alive = false
		}
	}
}
