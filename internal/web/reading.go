package web

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/script"
	"invader/internal/sheets"
	"invader/internal/sim"
)

// subject is what a reading is of.
type subject string

const (
	ofLog       subject = "log"
	ofForecast  subject = "forecast"
	ofCommander subject = "commanders"
	ofCards     subject = "cards"
	ofTopics    subject = "look-up"
	ofTopic     subject = "topic"
	ofGuide     subject = "guide"
	ofGlossary  subject = "glossary"
	ofPlace     subject = "place"
)

// heading stands for a reading, and is sent back to ask for it.
type heading struct {
	Title string  `json:"title"`
	About string  `json:"about,omitempty"`
	Of    subject `json:"of"`
	N     int     `json:"n,omitempty"` // which topic, or how many steps of the log
	Place string  `json:"place,omitempty"`
}

// reading is a text that lies over one page, and changes nothing.
type reading struct {
	Title    string    `json:"title"`
	Sections []section `json:"sections"`
	Further  []heading `json:"further"`
	Done     string    `json:"done,omitempty"` // the label of a button that closes it
	Place    string    `json:"place,omitempty"`
	Actions  []action  `json:"actions"` // at that place
	Token    int       `json:"token"`   // of the question that offers those
}

type section struct {
	Title   string     `json:"title,omitempty"`
	Lines   []line     `json:"lines,omitempty"`
	Terms   []term     `json:"terms,omitempty"`
	Entries []entry    `json:"entries,omitempty"`
	Head    []string   `json:"head,omitempty"`
	Rows    [][]string `json:"rows,omitempty"`
	Chances bool       `json:"chances,omitempty"` // its cells are per cent, to be shaded
}

type line struct {
	span
	Share *int `json:"share,omitempty"` // per cent, for a bar
}

func prose(title string, texts ...string) section {
	return section{Title: title, Lines: each(texts, func(text string) line { return line{span: span{Text: text}} })}
}

// printed is what a command said that changed nothing. A heading that has notes under it is their title.
func printed(command string, entries []narrate.Entry) *reading {
	r := &reading{Title: names.Capital(command)}
	for i, e := range entries {
		if e.Role == narrate.Heading && i+1 < len(entries) && entries[i+1].Role == narrate.Note {
			r.Sections = append(r.Sections, section{Title: strings.TrimSuffix(e.Text, ":")})
			continue
		}
		if r.Sections == nil {
			r.Sections = []section{{}}
		}
		last := &r.Sections[len(r.Sections)-1]
		last.Lines = append(last.Lines, line{span: span{Text: strings.TrimPrefix(e.Text, "· ")}})
	}
	return r
}

// headings lists the readings that the game has now.
func (s *Server) headings() []heading {
	all := []heading{{Title: "Log", Of: ofLog, N: logBatch}}
	if !s.talk.Game.Over() {
		all = append(all, heading{Title: "Forecast", Of: ofForecast})
	}
	if len(s.talk.Commanded()) > 0 {
		all = append(all, heading{Title: "Commanders", Of: ofCommander})
	}
	if s.talk.Voice.Program.Decks != nil {
		all = append(all, heading{Title: "Cards", Of: ofCards})
	}
	return append(all, heading{Title: "Rules and tables", Of: ofTopics}, guideHeading)
}

func (s *Server) read(h heading) *reading {
	switch about := s.talk.Subject(s.talk.Prompt()); {
	case about != nil && h.Of == ofGuide:
		return explained(s.talk.Guide())
	case about != nil && h.Of == ofGlossary:
		r := explained(s.talk.Glossary(s.inHeader()...))
		r.Further = []heading{guideHeading}
		return r
	case s.talk.Game == nil:
		return nil
	}
	switch h.Of {
	case ofLog:
		return s.log(h.N)
	case ofForecast:
		return s.forecast()
	case ofCommander:
		return s.commanders()
	case ofCards:
		return s.cards()
	case ofTopics:
		return s.topics()
	case ofTopic:
		return s.topic(h.N)
	case ofPlace:
		return s.place(h.Place)
	}
	return nil
}

const logBatch = 30

// log is the last steps, the latest first.
func (s *Server) log(steps int) *reading {
	r := &reading{Title: "Log, latest first"}
	for step := range s.talk.Session.History.Steps {
		if len(r.Sections) >= steps {
			r.Further = []heading{{Title: "Earlier", Of: ofLog, N: len(r.Sections) + logBatch}}
			break
		}
		r.Sections = append(r.Sections, section{Entries: s.scene().entries(narrate.Spoken(step.Entries))})
	}
	return r
}

func (s *Server) forecast() *reading {
	r, v := &reading{Title: "Forecast"}, s.talk.Voice
	f, err := sim.Foresee(s.talk.Session.History)
	if err != nil {
		r.Sections = []section{prose("", sentence(err))}
		return r
	}
	horizon := func(title string, of func(sim.Threat) sim.Chances) section {
		table := section{Title: title, Chances: true}
		table.Head = []string{v.Say("{Area}"), "Attacked", "Taken", v.Say("{Depleted}")}
		for a := range v.Areas.All() {
			if c := of(f.Areas[a]); c != (sim.Chances{}) {
				name := strings.TrimSpace(v.ShortArea(a) + " " + s.scene().badge(v.Holder(a)).Emblem)
				chances := each([]float64{c.Attacked, c.Taken, c.Depleted}, sim.Percent)
				table.Rows = append(table.Rows, slices.Insert(chances, 0, name))
			}
		}
		if table.Rows == nil {
			return prose(title, v.Say("Nothing happened to any {area}."))
		}
		return table
	}
	if len(f.Areas) > 0 {
		r.Sections = []section{
			horizon("The next card", func(t sim.Threat) sim.Chances { return t.Card }),
			horizon(fmt.Sprintf("The next %d cards", f.Cards), func(t sim.Threat) sim.Chances { return t.Round }),
		}
	}
	if f.Prospects != nil {
		table := section{Title: strings.TrimSuffix(f.Heading(), ":"), Chances: true}
		table.Head = []string{"What happens", "Next", fmt.Sprint("Next ", f.Cards)}
		for _, p := range f.Prospects {
			table.Rows = append(table.Rows, []string{p.Text, sim.Percent(p.Card), sim.Percent(p.Round)})
		}
		r.Sections = append(r.Sections, table)
	}
	r.Sections = append(r.Sections, prose("", f.Notes()...))
	return r
}

func (s *Server) commanders() *reading {
	r := &reading{Title: "Commanders"}
	for _, side := range s.talk.Commanded() {
		mind := narrate.Inspect(s.talk.Game, side)
		name := span{Text: s.talk.Voice.Faction(side).Title + ": " + mind.Commander, Badge: s.scene().badge(side)}
		r.Sections = append(r.Sections, section{Lines: []line{{span: name}}})
		for _, part := range mind.Sections() {
			shown := prose(part.Title, part.Lines...)
			for i := range shown.Lines {
				if part.Rows == narrate.OfPriorities {
					shown.Lines[i].Share = &mind.Priorities[i].Value
				} else if part.Rows == narrate.OfProposals && mind.Proposals[i].Dropped != "" {
					shown.Lines[i].Tone = tones[dialogue.Faint]
				}
			}
			r.Sections = append(r.Sections, shown)
		}
	}
	return r
}

func (s *Server) cards() *reading {
	r := &reading{Title: "Cards"}
	for _, deck := range dialogue.LedgerOf(s.talk.Game, "").Decks {
		texts := []string{names.Count(deck.Left, "card is", "cards are") + " left to draw."}
		for _, pile := range deck.Piles {
			if pile.Cards != nil {
				texts = append(texts, names.Capital(pile.Name)+", from the top: "+strings.Join(pile.Cards, ", ")+".")
			}
		}
		r.Sections = append(r.Sections, prose(deck.Name, texts...))
	}
	return r
}

func (s *Server) topics() *reading {
	r := &reading{Title: "Rules and tables"}
	for i, topic := range s.talk.Topics() {
		r.Further = append(r.Further, heading{Title: topic.Title, About: topic.Kind, Of: ofTopic, N: i})
	}
	return r
}

func (s *Server) topic(n int) *reading {
	topics := s.talk.Topics()
	if n < 0 || n >= len(topics) {
		return nil
	}
	topic := topics[n]
	r := &reading{Title: topic.Title, Sections: []section{prose("", topic.Texts...)}}
	for _, c := range topic.Rules {
		rule := prose("", c.Lines()...)
		rule.Lines[1].Tone = tones[dialogue.Faint]
		r.Sections = append(r.Sections, rule)
	}
	if topic.Sheet != nil {
		r.Sections = append([]section{prose("", topic.Sheet.Notes...)}, each(topic.Sheet.Tables, tableOf)...)
	}
	r.Further = []heading{{Title: "All rules and tables", Of: ofTopics}}
	return r
}

func tableOf(t sheets.Table) section {
	shown := section{Title: t.Title, Head: t.Head, Rows: t.Rows}
	if t.Source != "" {
		shown.Lines = []line{{span: span{Text: "Source: " + t.Source, Tone: tones[dialogue.Faint]}}}
	}
	return shown
}

// place is all about an area or a path, with what the player can do there.
func (s *Server) place(id string) *reading {
	looking := script.Session{History: s.talk.Session.History}
	seen, err := looking.ExecLine(notation.Line{Words: []string{"look", id}})
	if err != nil {
		return nil
	}
	r := printed(s.talk.Voice.Program.Title(id), seen)
	if at := s.talk.PlaceOf(id); s.talk.Voice.HasBoard() && at != board.Nowhere {
		r.Title = names.Capital(s.talk.Voice.Place(at))
	}
	r.Place, r.Actions, r.Token = id, each(s.talk.ActionsAt(id), actionOf), s.refreshed().Token
	return r
}
