package tui

import (
	"fmt"
	"slices"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/rules/event"
)

// checklist is what the player has been told, a page at a time.
type checklist struct {
	entries []narrate.Entry
	done    map[int]bool
	at      int // the cursor
	first   int // of the page
	seen    int // how many entries have been on screen
	carried int // how many of the ticks were made on an earlier list
	earlier int // where that list starts in this one; 0 if there is none
}

func newChecklist(entries []narrate.Entry) checklist {
	c := checklist{entries: narrate.Spoken(entries), done: map[int]bool{}}
	c.at = max(0, slices.IndexFunc(c.entries, func(e narrate.Entry) bool { return e.Role == narrate.Step }))
	return c
}

func (c *checklist) unread() []narrate.Entry { return c.entries[c.seen:] }

// needed is how many entries it takes to reach the last that must be read. The rest get no page of their own.
func (c *checklist) needed() int {
	for i, e := range slices.Backward(c.entries) {
		if e.Role == narrate.Step || slices.Contains(weighty, e.Event) {
			return i + 1
		}
	}
	return 0
}

// weighty is the events that must be read although they move nothing. A pack's own note may ask for anything.
var weighty = []event.Kind{event.Engaged, event.Decided, event.Ended, event.Remark, olderWaits}

// olderWaits is the event that offers an older line of steps. It is the last of its list.
const olderWaits = event.OlderLine

// withdrawOffer drops that offer, once the game has moved on.
func (c *checklist) withdrawOffer() {
	if n := len(c.entries) - 1; n >= 0 && c.entries[n].Event == olderWaits {
		c.entries, c.seen, c.at = c.entries[:n:n], min(c.seen, n), clamp(c.at, 0, n-1)
	}
}

// after puts an earlier list that has steps left between this one's title and its steps.
// Those say how each place must stand in the end, so they come last.
func (c *checklist) after(earlier checklist) {
	earlier.at = 0
	if earlier.todo() < 0 {
		return
	}
	heading := func(text string) []narrate.Entry { return []narrate.Entry{{Role: narrate.Title, Text: text}} }
	lead := slices.Concat(c.entries[:1], heading("From before, unless you have done it:"))
	kept := earlier.entries[:earlier.needed()]
	c.entries = slices.Concat(lead, kept, heading("Then, for the undo:"), c.entries[1:])
	c.at, c.carried, c.earlier = len(lead)+earlier.todo(), len(earlier.done), len(lead)
	for i := range earlier.done {
		c.done[len(lead)+i] = true
	}
}

func (c *checklist) turnPage() { c.first, c.at = c.seen, c.seen }

func (c *checklist) move(by int) { c.at = clamp(c.at+by, 0, len(c.entries)-1) }

func (c *checklist) current() (narrate.Entry, bool) {
	if c.at >= len(c.entries) {
		return narrate.Entry{}, false
	}
	return c.entries[c.at], true
}

// todo is the first step from the cursor on that is not ticked, or -1.
func (c *checklist) todo() int {
	for i := c.at; i < len(c.entries); i++ {
		if c.entries[i].Role == narrate.Step && !c.done[i] {
			return i
		}
	}
	return -1
}

// tick marks a step done, and moves on to the next, but never past what has not been shown.
func (c *checklist) tick() {
	if i := c.todo(); i < c.seen {
		c.done[i] = true
	}
	if next := c.todo(); next >= 0 {
		c.at = min(next, c.seen)
	}
}

// sideOf finds the side that an entry is about.
func (s *scene) sideOf(e narrate.Entry) board.Side {
	for side := range (s.Sides | board.Only(board.Player)).All() {
		if s.SideID(side) == e.Side {
			return side
		}
	}
	return board.Nobody
}

// entry words one entry, after a cell for the cursor.
func (s *scene) entry(e narrate.Entry, here bool, box string, w int) []string {
	lead, side := s.cursor(here), s.sideOf(e)
	switch {
	case e.Role == narrate.Title:
		return hang(lead, s.title.Render(e.Text), w)
	case e.Event == event.Engaged:
		return hang(lead+s.bad.Render(signBattle)+" ", s.bad.Render(e.Text), w)
	case e.Role == narrate.Heading && side != board.Nobody:
		return hang(lead+s.emblem(side)+" ", s.side(s.Table, side).Bold(true).Render(e.Text), w)
	case e.Role == narrate.Heading:
		return hang(lead+"  ", s.bold.Render(e.Text), w)
	case e.Role != narrate.Step:
		return hang(lead+s.dim.Render("·")+" ", s.dim.Render(e.Text), w)
	case box == signDone:
		return hang(lead+s.good.Render(box)+" ", s.dim.Render(e.Text), w)
	}
	return hang(lead+s.accent.Render(box)+" ", e.Text, w)
}

// page is the entries from first that fit in h lines, and the index just past them.
func (c *checklist) page(s *scene, first, w, h int) (lines []string, last int) {
	needed := c.needed()
	for last = first; last < len(c.entries); last++ {
		more := s.entry(c.entries[last], last == c.at, either(c.done[last], signDone, signTodo), w)
		if room := h - either(last < needed-1, 1, 0); len(lines)+len(more) > room && last > first {
			break
		}
		lines = append(lines, more...)
	}
	// A heading belongs with what it heads.
	if last < len(c.entries) && last-first > 1 && c.entries[last-1].Role == narrate.Heading {
		last--
		lines = lines[:len(lines)-len(s.entry(c.entries[last], false, "", w))]
	}
	return lines, last
}

func (c *checklist) fits(s *scene, w, h int) bool {
	_, last := c.page(s, 0, w, h)
	return last == len(c.entries)
}

func (c *checklist) view(s *scene, w, h int) []string {
	if c.first = min(c.first, c.at); c.first > 0 && c.fits(s, w, h) {
		c.first = 0
	}
	lines, last := c.page(s, c.first, w, h)
	for c.at >= last && last < len(c.entries) {
		if last > c.seen {
			c.at = c.first // the cursor does not jump a page that has not been shown
		} else {
			c.first = last
		}
		lines, last = c.page(s, c.first, w, h)
	}
	c.seen = max(c.seen, last)
	left := len(c.entries) - last
	if last < c.needed() {
		return append(block(lines, w, h-1), s.title.Render(fmt.Sprintf(" ↓ %d more", left)))
	}
	c.seen = len(c.entries)
	if left > 0 && len(lines) < h {
		lines = append(lines, s.dim.Render(" ↓ "+names.Count(left, "note", "notes")))
	}
	return lines
}
