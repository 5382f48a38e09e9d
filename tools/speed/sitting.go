package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"invader/tui"
)

// sitting is the full screen, running on a terminal of 80×24 that is nowhere.
type sitting struct {
	program *tea.Program
	frames  chan frame // each that differs from the one before
	shown   string
	leave   func() error
}

type frame struct {
	text  string
	drawn time.Time
}

// camera is a model that notes another's frames.
type camera struct {
	tea.Model
	frames chan<- frame
	last   string
}

func (c *camera) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	c.Model, cmd = c.Model.Update(msg)
	return c, cmd
}

func (c *camera) View() tea.View {
	view := c.Model.View()
	if view.Content != c.last {
		c.last = view.Content
		c.frames <- frame{view.Content, time.Now()}
	}
	return view
}

func sitDown() *sitting {
	window, closeGame := tui.Window(func() uint64 { return 1 })
	s := &sitting{frames: make(chan frame, 10_000)}
	s.program = tea.NewProgram(&camera{Model: window, frames: s.frames},
		tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithWindowSize(80, 24), tea.WithoutSignalHandler())
	ended := make(chan error)
	go func() {
		_, err := s.program.Run()
		ended <- err
	}()
	s.leave = func() error {
		s.program.Quit()
		return errors.Join(<-ended, closeGame())
	}
	return s
}

// answer is how long a key took to change the screen at all, and to finish it.
type answer struct{ sign, finished time.Duration }

var keyCodes = map[string]rune{"enter": tea.KeyEnter, "esc": tea.KeyEscape, "up": tea.KeyUp, "pgup": tea.KeyPgUp}

// pressAll gives the slowest answer to some keys, which lead to a screen that shows a text.
func (s *sitting) pressAll(keys []string, shows string) (slowest answer, err error) {
	const mostRepeats = 20
	last, repeats := strings.CutSuffix(keys[len(keys)-1], "…")
	keys = keys[:len(keys)-1]
	press := func(key, shows string) {
		var a answer
		a, err = s.press(key, shows)
		slowest = answer{max(slowest.sign, a.sign), max(slowest.finished, a.finished)}
	}
	for i := 0; i < len(keys) && err == nil; i++ {
		press(keys[i], "")
	}
	for i := 0; repeats && i < mostRepeats && err == nil; i++ {
		if press(last, ""); strings.Contains(s.shown, shows) {
			return slowest, err
		}
	}
	if err == nil {
		press(last, shows)
	}
	return slowest, err
}

// press waits for a key to change the screen, and for that to show a text.
func (s *sitting) press(name, shows string) (answer, error) {
	key := tea.KeyPressMsg{Code: rune(name[0]), Text: name}
	if code, ok := keyCodes[name]; ok {
		key = tea.KeyPressMsg{Code: code}
	}
	pressed := time.Now()
	s.program.Send(key)
	a, err := s.await(pressed, shows)
	if err != nil {
		return a, fmt.Errorf("after %s, %w", name, err)
	}
	return a, nil
}

func (s *sitting) await(since time.Time, shows string) (a answer, err error) {
	before := s.shown
	for tooLong := time.After(15 * time.Second); ; {
		select {
		case <-tooLong:
			return a, fmt.Errorf("the screen does not change to show %q:\n%s", shows, s.shown)
		case f := <-s.frames:
			s.shown = ansi.Strip(f.text)
			if f.drawn.Before(since) {
				before = s.shown
				continue
			}
			a.finished = f.drawn.Sub(since)
			a.sign = cmp.Or(a.sign, a.finished)
			if s.shown != before && strings.Contains(s.shown, shows) && !strings.Contains(s.shown, "Thinking…") {
				return a, nil
			}
		}
	}
}
