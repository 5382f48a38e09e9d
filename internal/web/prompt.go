package web

import (
	"github.com/charmbracelet/x/ansi"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/names"
	"invader/internal/prefs"
)

// kinds names those that the page draws in a way of their own. It draws any other from its parts.
var kinds = map[dialogue.Kind]string{
	dialogue.Force: "force", dialogue.Place: "place", dialogue.Roll: "roll", dialogue.Number: "number",
	dialogue.Turn: "turn", dialogue.Query: "query", dialogue.Card: "card", dialogue.Pairing: "pairing",
	dialogue.Form: "form",
}

var tones = map[dialogue.Tone]string{
	dialogue.Faint: "faint", dialogue.Strong: "strong", dialogue.Good: "good", dialogue.Bad: "bad",
	dialogue.Yes: "yes", dialogue.Key: "verb", dialogue.Break: "break",
}

type badge = prefs.Badge

// prompt is a dialogue.Prompt, with what it takes in place of what that does.
type prompt struct {
	Serial  int       `json:"serial"`
	Kind    string    `json:"kind"`
	Title   string    `json:"title"`
	Banner  string    `json:"banner,omitempty"`
	Message []span    `json:"message"`
	Options []option  `json:"options"`
	Rows    []term    `json:"rows,omitempty"`
	Default int       `json:"default"`
	Actions []action  `json:"actions"` // Accept is among them
	Recap   *lookBack `json:"recap"`
	Typing  *typing   `json:"typing"`
	Back    bool      `json:"back"`
	Looks   bool      `json:"looks"` // the board is the game's own, whose places can be looked at
}

type typing struct {
	Draft string `json:"draft"`
	Low   int    `json:"low"`
	High  int    `json:"high"`
	Hints bool   `json:"hints"`
}

type option struct {
	Label   string   `json:"label"`
	Sign    string   `json:"sign,omitempty"` // of the unit that it counts
	Aside   string   `json:"aside,omitempty"`
	Badge   badge    `json:"badge,omitzero"`
	Value   span     `json:"value,omitzero"`
	About   string   `json:"about,omitempty"`
	Places  []string `json:"places,omitempty"` // on the board, that it stands for
	Barred  bool     `json:"barred,omitempty"`
	Switch  bool     `json:"switch,omitempty"` // its value is yes or no
	Adjusts bool     `json:"adjusts,omitempty"`
}

type action struct {
	Verb  dialogue.Verb `json:"verb"`
	Label string        `json:"label"`
	Brief string        `json:"brief,omitempty"`
}

type span struct {
	Text  string `json:"text"`
	Tone  string `json:"tone,omitempty"`
	Badge badge  `json:"badge,omitzero"`
}

// spanOf drops any colours from a text, as the terminal may have asked the question.
func spanOf(s dialogue.Span) span { return span{ansi.Strip(s.Text), tones[s.Tone], s.Badge} }

func spansOf(spans []dialogue.Span) []span { return each(spans, spanOf) }

func actionOf(a dialogue.Action) action {
	return action{a.Verb, names.Capital(a.Label), names.Capital(a.Brief)}
}

// each converts a list. It never gives nil, which the page could not go through.
func each[From, To any](list []From, convert func(From) To) []To {
	all := make([]To, len(list))
	for i, item := range list {
		all[i] = convert(item)
	}
	return all
}

func (s *Server) promptOf(p dialogue.Prompt) prompt {
	table := s.talk.Voice.Table
	if p.Galaxy != nil {
		table = p.Galaxy.Table()
	}
	optionOf := func(o dialogue.Option) option {
		shown := option{
			Label: names.Capital(o.Label), Aside: o.Aside, Badge: o.Badge, Value: spanOf(o.Value), About: o.About,
			Switch:  o.Flips || o.Value == dialogue.Switch(true) || o.Value == dialogue.Switch(false),
			Adjusts: o.Adjust != nil, Barred: o.Barred != "",
		}
		if o.Place != board.Nowhere {
			shown.Places = []string{table.PlaceID(o.Place)}
		}
		for a := range o.Areas.All() {
			shown.Places = append(shown.Places, table.Program.Map.Areas[a])
		}
		return shown
	}
	shown := prompt{
		Serial: p.Serial, Kind: kinds[p.Kind], Title: p.Title, Banner: p.Banner, Message: spansOf(p.Message),
		Options: each(p.Options, optionOf), Default: p.Default, Actions: each(s.talk.Offered(p), actionOf),
		Back: s.talk.Depth() > 1, Looks: p.Galaxy == nil, Recap: lookBackOf(p.Recap),
	}
	shown.Rows = termsOf(p.Rows)
	if p.Kind == dialogue.Force {
		signs := signsOf(each(p.Options, func(o dialogue.Option) string { return o.Label }))
		for i, o := range p.Options {
			shown.Options[i].Sign = signs[o.Label]
		}
	}
	if p.Type != nil {
		shown.Typing = &typing{p.Draft, p.Low, p.High, p.Hint != nil || p.Complete != nil}
	}
	return shown
}
