package main

import (
	"errors"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"

	"invader/internal/save"
	"invader/packs"
)

// step is some keys, parted by spaces, and what the screen then shows. One with a title is timed by its slowest key.
// A last key that ends in … is pressed as often as it takes.
type step struct{ title, keys, shows string }

// tour is a sitting that begins at the list of saves, with one game at its head.
type tour struct {
	game  string
	steps []step
}

func toursOf(u user) []tour {
	return []tour{
		{"long", []step{
			{"Opening a save", "enter", "Round"},
			{"Why", "w", "Why"}, {"", "esc", "Round"},
			{"The log", "l pgup", "Log"}, {"", "esc", "Round"},
			{"Look-up", "k up up enter", "Tables"}, {"", "esc esc", "Round"},
			{"The glossary", "/", "enter back"}, {"", "esc", "Round"},
			{"The forecast", "f", "The next card"}, {"", "esc", "Round"},
			{"A card", "enter", "Round"}, {"Undo", "u", "Undone"},
			{"", ": e n d enter…", "accept the defeat"}, {"The recap", "enter", "Game code"},
		}},
		{"tracked", []step{
			{"", "enter", "Round"}, {"A hint", "h", "Do it"}, {"Taking it", "enter", "Round"},
		}},
		{"mastermind", []step{
			{"", "enter", "Round"}, {"Inspecting `mastermind`", "i", "commander"}, {"", "esc", "Round"},
			{"Its forecast", "f", "The next card"}, {"", "esc", "Round"}, {"Its card", "enter", "Round"},
		}},
		{"short", []step{
			{"", "2", "Which game?"}, {"Set-up", u.choice() + " enter…", "Round 1"},
		}},
	}
}

// choice is the key that chooses the user's pack at set-up.
func (u user) choice() string {
	return strconv.Itoa(1 + slices.Index(packs.Names(), u.pack))
}

// timings is the times of each title, which are in the order first met.
type timings struct {
	titles []string
	times  map[string][]time.Duration
}

func (t *timings) add(title string, took time.Duration) {
	if t.times == nil {
		t.times = map[string][]time.Duration{}
	}
	if t.times[title] == nil {
		t.titles = append(t.titles, title)
	}
	t.times[title] = append(t.times[title], took)
}

// keys is the median time from a key to its finished frame, for each user.
func (b *bench) keys() ([]string, error) {
	const runs = 3
	debug.SetGCPercent(300) // as in the program
	all := make([]timings, len(b.users))
	for i, u := range b.users {
		for range runs {
			if err := all[i].run(u); err != nil {
				return nil, err
			}
		}
	}
	table := head("Screen", "Usual", "Large")
	for _, title := range all[0].titles {
		table = append(table, row(title, medianMs(all[0].times[title]), medianMs(all[1].times[title])))
	}
	return table, nil
}

// run takes a user on every tour.
func (t *timings) run(u user) error {
	if err := u.moveIn(); err != nil {
		return err
	}
	var slowest time.Duration
	for _, tour := range toursOf(u) {
		sign, err := t.take(u, tour)
		if err != nil {
			return err
		}
		slowest = max(slowest, sign)
	}
	t.add("The slowest first sign", slowest)
	return nil
}

// take goes on a tour with a copy of its game, and gives the longest wait for any sign of an answer.
func (t *timings) take(u user, tour tour) (slowestSign time.Duration, err error) {
	text, err := os.ReadFile(u.path(tour.game + save.Suffix))
	if err == nil {
		err = os.WriteFile(filepath.Join(save.Dir(), "last"+save.Suffix), text, 0o644)
	}
	if err != nil {
		return 0, err
	}
	began, s := time.Now(), sitDown()
	defer func() { err = errors.Join(err, s.leave()) }()
	if _, err := s.await(began, "Your games"); err != nil {
		return 0, err
	}
	for _, step := range tour.steps {
		slowest, err := s.pressAll(strings.Fields(step.keys), step.shows)
		if err != nil {
			return 0, err
		}
		slowestSign = max(slowestSign, slowest.sign)
		if step.title != "" {
			t.add(step.title, slowest.finished)
		}
	}
	return slowestSign, nil
}
