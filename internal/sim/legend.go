package sim

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"invader/internal/game"
	"invader/internal/narrate"
	"invader/packs"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/lang"
)

// legend is what a report needs to know of a variant's rules.
type legend struct {
	Name     string      `json:"name"`
	Recipe   game.Recipe `json:"recipe"`
	Settings []Setting   `json:"settings,omitempty"`
	Rules    string      `json:"rules"` // a checksum of the files

	Title        string            `json:"title"`
	Words        []rules.Term      `json:"words,omitempty"` // those that are the pack's own
	Board        bool              `json:"board,omitempty"`
	Deck         bool              `json:"deck,omitempty"`
	Headquarters bool              `json:"headquarters,omitempty"`
	Aimless      bool              `json:"aimless,omitempty"` // it has actions, and no standing to choose them by
	Acts         bool              `json:"acts,omitempty"`    // the player has actions of the pack's own
	Guessed      []string          `json:"guessed,omitempty"` // the questions that are answered at random
	Banked       []string          `json:"banked,omitempty"`  // why that economy serves in place of the pack's own
	Target       int               `json:"target,omitempty"`
	Orders       int               `json:"orders"` // in a round
	Rounds       int               `json:"rounds"`
	Endings      []ending          `json:"endings"`
	Glosses      map[string]string `json:"glosses,omitempty"` // the start of each numbered rule, in a comparison
}

func legendOf(o *opener, t *tally) legend {
	v, r := o.variant, o.variant.Rules
	l := legend{
		Name: v.Name, Recipe: r.Recipe, Settings: v.Settings, Rules: rulesChecksum(r), Title: r.Name,
		Board: r.HasBoard(), Deck: r.HasDeck(), Headquarters: r.Headquarters != nil,
		Target: r.Target, Orders: r.OrdersPerRound, Rounds: len(t.lasted), Endings: endingsOf(r.Book, t),
		Banked: o.banked, Aimless: r.Program.Actions != nil && r.Program.Standing == nil,
		Acts: r.Program.Actions != nil, Guessed: guessed(r.Program),
	}
	for _, usual := range rules.Terms {
		own := rules.Term{Key: usual.Key, One: r.Words.Say("{" + usual.Key + "}")}
		own.Many = r.Words.Say("{" + usual.Key + "s}")
		if own != usual {
			l.Words = append(l.Words, own)
		}
	}
	return l
}

func guessed(p *lang.Program) (questions []string) {
	for _, q := range p.Questions {
		switch {
		case !q.Guessed:
		case q.Type == lang.Number:
			questions = append(questions, fmt.Sprintf("%s (%d to %d)", q.ID, q.Min, q.Max))
		default:
			questions = append(questions, q.ID)
		}
	}
	return questions
}

func glosses(r *game.Rules) map[string]string {
	all, voice := map[string]string{}, narrate.Voice{Table: rules.Table{Book: r.Book}}
	for rule := event.S1; rule < event.RuleCount && r.HasBoard(); rule++ {
		all[rule.String()] = ansi.Truncate(voice.Rule(rule), glossWidth, "…")
	}
	return all
}

const glossWidth = 70

func (l *legend) words() *rules.Words { return rules.NewWords(slices.Concat(rules.Terms, l.Words)) }

// rulesChecksum is the same for the same rules in another folder, or with another system's line ends.
func rulesChecksum(r *game.Rules) string {
	var texts []string
	for _, file := range r.Files {
		texts = append(texts, strings.TrimSpace(strings.ReplaceAll(file.Text, "\r\n", "\n")))
	}
	for _, appointment := range r.Commanders {
		who, name := packs.Appointment(r, appointment)
		file := slices.IndexFunc(r.Files, func(f game.File) bool { return f.Commander == strings.TrimSpace(name) })
		texts = append(texts, fmt.Sprint(who, ":", file))
	}
	return checksum(texts...)
}

func checksum(texts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(texts, "\x00")))
	return hex.EncodeToString(sum[:8])
}

// cardsName is what the opponent's goes are called.
func cardsName(hasDeck bool) string {
	if hasDeck {
		return "cards"
	}
	return "turns"
}
