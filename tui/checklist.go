package tui

import (
	"fmt"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/rules/event"
)

// entry words one entry, after a cell for the cursor.
func (s *scene) entry(e narrate.Entry, here bool, box string, w int) []string {
	lead, side := s.cursor(here), dialogue.SideOf(s.at, e)
	e.Text = keyed(e.Text)
	switch {
	case e.Role == narrate.Title:
		return hang(lead, s.title.Render(e.Text), w)
	case e.Event == event.Engaged:
		return hang(lead+s.bad.Render(signBattle)+" ", s.bad.Render(e.Text), w)
	case e.Role == narrate.Heading && side != board.Nobody:
		return hang(lead+s.emblem(side)+" ", s.side(side).Bold(true).Render(e.Text), w)
	case e.Role == narrate.Heading:
		return hang(lead+"  ", s.bold.Render(e.Text), w)
	case e.Role == dialogue.News:
		return hang(lead+s.accent.Render("•")+" ", e.Text, w)
	case e.Role != narrate.Step:
		return hang(lead+s.dim.Render("·")+" ", s.dim.Render(e.Text), w)
	case box == signDone:
		return hang(lead+s.good.Render(box)+" ", s.dim.Render(e.Text), w)
	}
	return hang(lead+s.accent.Render(box)+" ", e.Text, w)
}

// page is the entries from first that fit in h lines, and the index just past them.
func (s *scene) page(c *dialogue.Checklist, first, w, h int) (lines []string, last int) {
	needed := c.Needed()
	for last = first; last < len(c.Entries); last++ {
		box, room := signTodo, h
		if c.Done[last] {
			box = signDone
		}
		if last < needed-1 {
			room-- // for the line that says how many follow
		}
		more := s.entry(c.Entries[last], last == c.At, box, w)
		if len(lines)+len(more) > room && last > first {
			break
		}
		lines = append(lines, more...)
	}
	// A heading belongs with what it heads.
	if last < len(c.Entries) && last-first > 1 && c.Entries[last-1].Role == narrate.Heading {
		last--
		lines = lines[:len(lines)-len(s.entry(c.Entries[last], false, "", w))]
	}
	return lines, last
}

func (s *scene) fits(c *dialogue.Checklist, w, h int) bool {
	_, last := s.page(c, 0, w, h)
	return last == len(c.Entries)
}

// checklist draws a page, and notes what has been seen. Notes at the end get no page of their own.
func (s *scene) checklist(c *dialogue.Checklist, w, h int) []string {
	c.First = min(c.First, c.At)
	if c.First > 0 && s.fits(c, w, h) {
		c.First = 0
	}
	lines, last := s.page(c, c.First, w, h)
	for c.At >= last && last < len(c.Entries) {
		if last > c.Seen {
			c.At = c.First // the cursor does not jump a page that has not been shown
		} else {
			c.First = last
		}
		lines, last = s.page(c, c.First, w, h)
	}
	c.Seen = max(c.Seen, last)
	left := len(c.Entries) - last
	if last < c.Needed() {
		return append(block(lines, w, h-1), s.title.Render(fmt.Sprintf(" ↓ %d more", left)))
	}
	c.Seen = len(c.Entries)
	if left > 0 && len(lines) < h {
		lines = append(lines, s.dim.Render(" ↓ "+names.Count(left, "note", "notes")))
	}
	return lines
}
