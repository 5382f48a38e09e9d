package web

import (
	"errors"
	"slices"
	"strings"

	"invader/internal/dialogue"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/packs"
)

// gesture is a way to answer.
type gesture string

const (
	press   gesture = "press"  // an option
	adjust  gesture = "adjust" // an option's value
	act     gesture = "act"    // an action, or the prompt's Accept
	actAt   gesture = "act-at" // an action that asks for a place, with that place
	write   gesture = "type"
	back    gesture = "back"
	options gesture = "options"
	command gesture = "command"
)

// answer is what a page sends for the question that its token names.
type answer struct {
	Token  int
	Do     gesture
	Option int
	By     int
	Verb   dialogue.Verb
	Place  string
	Text   string
}

// outcome is the reply to whatever may change the frame.
type outcome struct {
	Frame   frame    `json:"frame"`
	Stale   bool     `json:"stale,omitempty"` // the game had moved on, so nothing was done
	Refusal string   `json:"refusal,omitempty"`
	Notice  string   `json:"notice,omitempty"`
	Reading *reading `json:"reading,omitempty"`
}

var errNoAnswer = errors.New("that is no answer to this question")

func (s *Server) answer(a answer) (out outcome) {
	now := s.refreshed()
	if a.Token != now.Token {
		return outcome{Frame: now, Stale: true}
	}
	talk := s.talk
	if now.Checklist != nil {
		talk.List.Seen = len(talk.List.Entries) // the page has it all, and not a screenful at a time
	}
	style := dialogue.Style{
		Show:    func(typed string, entries []narrate.Entry) { out.Reading = printed(typed, entries) },
		Explain: func(page dialogue.Explanation) { out.Reading = explained(page) },
		ShowLog: func() { out.Reading = s.log(logBatch) },
	}
	talk.Notice = ""
	if err := talk.Aside(style, func() error { return s.give(a) }); err != nil {
		out.Refusal = sentence(err)
	} else {
		s.token++ // even if the question looks the same, this answer is spent
	}
	out.Notice, talk.Notice = talk.Notice, ""
	out.Frame = s.refreshed()
	return out
}

func sentence(err error) string { return names.Capital(strings.ReplaceAll(err.Error(), "\n", " ")) }

// give passes an answer on to the dialogue, if the prompt takes it.
func (s *Server) give(a answer) error {
	talk, p := s.talk, s.talk.Prompt()
	listed, playing := 0 <= a.Option && a.Option < len(p.Options), talk.Game != nil
	switch {
	case a.Do == press && listed:
		talk.Point(a.Option)
		return p.Options[a.Option].Press()
	case a.Do == adjust && listed && p.Options[a.Option].Adjust != nil && (a.By == 1 || a.By == -1):
		talk.Point(a.Option)
		return p.Options[a.Option].Adjust(a.By)
	case a.Do == act:
		return perform(talk.Offered(p), a.Verb)
	case a.Do == actAt && playing:
		return perform(talk.ActionsAt(a.Place), a.Verb)
	case a.Do == write && p.Type != nil:
		if err := namesNoFile(a.Text); err != nil {
			return err
		}
		return p.Type(a.Text)
	case a.Do == back && talk.Depth() > 1:
		return talk.Back()
	case a.Do == options && playing:
		return talk.Ask(func() dialogue.Prompt { return talk.Options() })
	case a.Do == command:
		return talk.AskCommand("")
	}
	return errNoAnswer
}

func perform(actions []dialogue.Action, verb dialogue.Verb) error {
	i := slices.IndexFunc(actions, func(a dialogue.Action) bool { return a.Verb == verb })
	if i < 0 {
		return errNoAnswer
	}
	return actions[i].Do()
}

// namesNoFile refuses a typed line that asks for rules that set-up does not list. No command but `new` reads
// a file, and none writes one by name; but `new` may stand after another word, such as `!`.
func namesNoFile(text string) error {
	line, err := notation.Cut(text)
	if err != nil || !slices.Contains(line.Words, "new") {
		return err
	}
	return packs.Listed(notation.RecipeOf(line))
}

// tick marks a step of the checklist as done, or not.
type tick struct {
	Token int
	Entry int
	Done  bool
}

func (s *Server) tick(t tick) outcome {
	now := s.refreshed()
	if t.Token != now.Token {
		return outcome{Frame: now, Stale: true}
	}
	s.talk.List.Mark(t.Entry, t.Done)
	return outcome{Frame: s.refreshed()}
}

// draft is what has been typed so far. It stays on its own page until it is sent as an answer.
type draft struct{ Text string }

type hint struct {
	Hint    []span   `json:"hint"`
	Endings []string `json:"endings"` // whole lines
}

func (s *Server) hint(d draft) (h hint) {
	p := s.talk.Prompt()
	if p.Hint != nil {
		h.Hint = spansOf(p.Hint(d.Text))
	}
	if p.Complete != nil {
		h.Endings = p.Complete(d.Text)
	}
	return h
}
