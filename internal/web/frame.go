package web

import (
	"bytes"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/narrate"
	"invader/rules/event"
)

// frame is all that a page draws. A part that is nil is not shown.
type frame struct {
	Token     int       `json:"token"`
	Notice    string    `json:"notice,omitempty"`
	Header    *header   `json:"header"`
	Board     *picture  `json:"board"`
	Ledger    *ledger   `json:"ledger"`
	Field     *field    `json:"field"`
	Lessons   []term    `json:"lessons,omitempty"`
	Checklist []entry   `json:"checklist"`
	Prompt    prompt    `json:"prompt"`
	Readings  []heading `json:"readings"`
}

// header is the game, the player and how they stand.
type header struct {
	Game     string   `json:"game"`
	Player   *span    `json:"player"`
	Standing []string `json:"standing"`
}

// entry is a line of the checklist or the log.
type entry struct {
	Role   narrate.Role `json:"role"`
	Text   string       `json:"text"`
	Badge  badge        `json:"badge,omitzero"`
	Alarm  bool         `json:"alarm,omitempty"`
	Done   bool         `json:"done,omitempty"`
	Places []string     `json:"places,omitempty"`
	Why    []string     `json:"why,omitempty"`
}

// Refresh sends the pages the dialogue as it now stands. A host calls it after any change of its own.
func (s *Server) Refresh() { s.refreshed() }

func (s *Server) refreshed() frame {
	f := s.frame()
	if asked := encode(f.Prompt); !bytes.Equal(asked, s.asked) {
		s.asked = asked
		s.token++
	}
	f.Token = s.token
	s.feed.publish(encode(f))
	return f
}

func (s *Server) frame() frame {
	talk := s.talk
	p := talk.Prompt()
	f := frame{Notice: talk.Notice, Prompt: s.promptOf(p)}
	if p.Galaxy != nil {
		v := narrate.VoiceOf(p.Galaxy)
		preview := scene{&dialogue.View{Game: p.Galaxy, Voice: v}, talk.Prefs}
		f.Header, f.Board = &header{Game: v.Name, Player: preview.player()}, preview.picture(dialogue.Ledger{})
		return f
	}
	if talk.Game == nil || p.Backdrop == dialogue.Start {
		return f
	}
	now := s.scene()
	f.Header = &header{Game: talk.Voice.Name, Player: now.player(), Standing: dialogue.Standing(talk.Voice)}
	f.Readings = s.headings()
	if p.Backdrop == dialogue.Alone {
		return f
	}
	f.Lessons = s.lessons(p)
	kept := dialogue.LedgerOf(talk.Game, talk.Was)
	f.Board, f.Ledger = now.picture(kept), now.ledger(kept)
	if talk.Voice.HasBoard() {
		f.Ledger.Key = append(f.Ledger.Key, now.keyTo(f.Board.Nodes)...)
	}
	if p.Preview != nil {
		after := dialogue.View{Game: p.Preview, Voice: narrate.VoiceOf(p.Preview), Grid: talk.Grid}
		after.Compare(talk.Game)
		f.Board = scene{&after, talk.Prefs}.picture(kept)
	}
	if talk.Fight != nil && p.Kind != dialogue.Place {
		f.Field = now.field(p)
	}
	if p.Kind == dialogue.Turn || p.Kind == dialogue.Query {
		f.Checklist = now.entries(talk.List.Entries)
		for i := range f.Checklist {
			f.Checklist[i].Done = talk.List.Done[i]
		}
	}
	return f
}

func (s scene) player() *span {
	if !s.Voice.HasBoard() {
		return nil
	}
	return &span{Text: s.Voice.Faction(board.Player).Title, Badge: s.badge(board.Player)}
}

func (s scene) entries(told []narrate.Entry) []entry {
	all, cited := []entry{}, map[string][]string{} // wording a written rule is slow, and many entries share one
	for _, e := range told {
		rules := strings.Join(e.Rules, " ")
		if _, ok := cited[rules]; !ok {
			cited[rules] = s.Voice.Explain(narrate.Entry{Rules: e.Rules})
		}
		all = append(all, entry{
			Role: e.Role, Text: e.Text, Badge: s.badge(dialogue.SideOf(s.Voice, e)),
			Why:    slices.Concat(e.Why, cited[rules]),
			Alarm:  e.Event == event.Engaged,
			Places: slices.DeleteFunc([]string{e.From, e.To}, func(id string) bool { return id == "" }),
		})
	}
	return all
}
