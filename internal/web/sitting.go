package web

import (
	"context"
	"sync"

	"invader/internal/dialogue"
	"invader/internal/history"
)

// Sitting is a dialogue that only pages take part in. It is its own server's host.
type Sitting struct {
	*Server
	busy sync.Mutex
	over bool
	quit chan struct{} // closed when a page has asked to leave
}

// Open serves a game, or with none the choice of one. New games get their seeds from seed, unless that is nil.
func Open(h *history.History, reach Reach, seed func() uint64) (*Sitting, error) {
	s := &Sitting{quit: make(chan struct{})}
	s.busy.Lock()
	defer s.busy.Unlock()
	talk, unread := dialogue.New(dialogue.Style{Seed: seed, Later: s.later})
	talk.Begin(h)
	if unread != nil {
		talk.Notice = unread.Error()
	}
	var err error
	s.Server, err = Listen(talk, s.run, reach)
	if err != nil {
		s.over = true
		_ = talk.Session.Close() // nothing has been written
		return nil, err
	}
	return s, nil
}

func (s *Sitting) run(work func()) {
	s.busy.Lock()
	defer s.busy.Unlock()
	if s.over {
		return
	}
	work()
	if s.talk.Quit {
		s.over = true
		close(s.quit)
	}
}

func (s *Sitting) later(work, then func()) {
	go func() {
		work()
		s.run(func() {
			then()
			s.Refresh()
		})
	}()
}

// Wait serves until it is stopped or a page quits, and closes the game. It gives that game's save, if there is one.
func (s *Sitting) Wait(stopped context.Context) (savePath string, err error) {
	select {
	case <-stopped.Done():
	case <-s.quit:
	}
	s.run(func() { s.over = true }) // work under way is finished and saved, and no more begins
	s.Close()
	if h := s.talk.Session.History; h != nil {
		savePath = h.Path()
	}
	return savePath, s.talk.Session.Close()
}
