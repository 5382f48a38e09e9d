// Package narrate turns events into sentences. It is the one place that words them.
//
// A Voice names the things on a table, in the pack's words. A Narrator listens to a game, and makes an Entry of
// each event. An entry's Role says whether it is to be done, to be known, or only kept as a reason for "why".
package narrate

import (
	"strings"

	"invader/rules/event"
)

// Role is what an entry is to the player.
type Role string

// The roles.
const (
	Title   Role = "title"   // opens a card, a round or a game
	Heading Role = "heading" // opens an order or a battle
	Step    Role = "step"    // something to do with your hands
	Note    Role = "note"    // something to know
	Detail  Role = "detail"  // a roll or a pick; the entry after it gives it as a reason
)

// Entry is one event in words, with its facts by name. Like events that follow
// one another, such as a production's units, make one entry.
type Entry struct {
	Event      event.Kind `json:"event"`
	Role       Role       `json:"role"`
	Text       string     `json:"text"`
	Rules      []string   `json:"rules,omitempty"` // the first is the one that acted
	Source     string     `json:"source,omitempty"`
	Side       string     `json:"side,omitempty"`
	From       string     `json:"from,omitempty"`
	To         string     `json:"to,omitempty"`
	Units      []string   `json:"units,omitempty"`
	Cause      string     `json:"cause,omitempty"`
	Roll       int        `json:"roll,omitempty"`
	Candidates []string   `json:"candidates,omitempty"`
	Why        []string   `json:"why,omitempty"`

	// In the tracked seat, a step may be one or the other to a player with no board.
	News  string `json:"news,omitempty"`  // the same, as something that has happened
	Chore bool   `json:"chore,omitempty"` // it only keeps the books

	Inspection *Inspection `json:"inspection,omitempty"` // of a plan
	PlaysEnd   bool        `json:"-"`                    // it is the step in which End cards are played
}

// Aloud is the entries as they would be read out, a paragraph to each title or heading.
func Aloud(entries []Entry) (paragraphs []string) {
	for _, e := range entries {
		switch {
		case e.Role == Detail:
		case paragraphs != nil && (e.Role == Step || e.Role == Note):
			paragraphs[len(paragraphs)-1] += " " + e.Text
		default:
			paragraphs = append(paragraphs, e.Text)
		}
	}
	return paragraphs
}

func sentences(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}
