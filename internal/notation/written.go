package notation

import (
	"slices"
	"strconv"
	"strings"

	"invader/internal/game"
	"invader/internal/names"
	"invader/rules"
	"invader/rules/lang"
)

func parseAnswer(r *reader) rules.Move {
	switch q, _ := r.g.Engine.Machine().Question(); {
	case q == nil:
		r.fail("no question is waiting; `answer` only follows one")
		return nil
	case q.Type == lang.Truth:
		return rules.Answer{Value: r.oneOf("answer", yesNo)}
	default:
		return rules.Answer{Value: r.number("the answer", int(q.Min), int(q.Max))}
	}
}

func spellReply(g *game.Game, m rules.Answer) string {
	if g.Answered != nil && g.Answered.Type == lang.Truth {
		return "answer " + spellYes(m.Value != 0)
	}
	return "answer " + strconv.Itoa(m.Value)
}

// members is all of a type, and the name of each.
func members(g *game.Game, of lang.Type) (all []uint8, known []string) {
	set, t := g.Engine.Members(of), g.Table()
	return slices.Collect(set.All()), game.Names(set, func(v int) string { return t.MemberID(of, lang.Value(v)) })
}

func (r *reader) member(what string, of lang.Type) lang.Value {
	all, known := members(r.g, of)
	if i := r.oneOf(what, known); r.err == nil {
		return lang.Value(all[i])
	}
	return 0
}

func spellMember(g *game.Game, of lang.Type, v lang.Value) string {
	all, known := members(g, of)
	if i := slices.Index(all, uint8(v)); i >= 0 {
		return known[i]
	}
	return g.Table().MemberID(of, v)
}

// among reads the id of one of some things of the pack's, and gives it, or nil.
func among[T any](r *reader, what string, things []*T, id func(*T) string) *T {
	if len(things) == 0 {
		r.lacks(what + "s of its own")
	}
	if i := r.oneOf(what, ids(things, id)); r.err == nil {
		return things[i]
	}
	return nil
}

func parseAct(r *reader) rules.Move {
	action := among(r, "action", r.Program.Actions, func(a *lang.Action) string { return a.ID })
	if action == nil {
		return nil
	}
	move := lang.Move{Action: slices.Index(r.Program.Actions, action)}
	r.usage = strings.TrimSpace("act " + action.ID + " " + strings.ToUpper(strings.Join(action.Names, " ")))
	numbered := slices.ContainsFunc(r.line.Words, func(word string) bool { return strings.Contains(word, ":") })
	for i, from := range action.Choices {
		move.Choices[i] = r.member(action.Names[i], from.Type.Member())
	}
	if r.err != nil || numbered {
		return rules.Act{Move: move}
	}
	// A card's id alone means any copy that may be chosen.
	legal, _ := r.g.Engine.Machine().Legal(nil) // the move will report a rule that fails
	for _, other := range legal {
		same := other.Action == move.Action
		for i, from := range action.Choices {
			of := from.Type.Member()
			same = same && r.MemberID(of, other.Choices[i]) == r.MemberID(of, move.Choices[i])
		}
		if same {
			return rules.Act{Move: other}
		}
	}
	return rules.Act{Move: move}
}

func spellAct(g *game.Game, m rules.Act) string {
	action := g.Rules.Program.Actions[m.Action]
	text := "act " + action.ID
	for i, from := range action.Choices {
		text += " " + spellMember(g, from.Type.Member(), m.Choices[i])
	}
	return text
}

func counterID(c *lang.Counter) string { return c.ID }

func (r *reader) options(s *rules.Setup) {
	options := r.Program.Options()
	for _, word := range r.values("option") {
		if len(options) == 0 {
			r.lacks("options")
			return
		}
		name, text, ok := strings.Cut(word, ":")
		i := r.find("option", name, ids(options, counterID))
		o := options[i]
		switch {
		case !ok:
			r.fail("%s has no value; write option=%s:%s", names.Quote(name), o.ID, spellCount(r.Table, o, int(o.Start)))
		case s.Options[i].Chosen:
			r.fail("%s is chosen twice; give it one value", o.ID)
		case o.Type == lang.Number:
			s.Options[i].Value = int16(r.parseInt(o.ID, text, int(o.Min), int(o.Max)))
		default:
			s.Options[i].Value = int16(r.find(o.ID, text, r.Program.Members(o.Type)))
		}
		s.Options[i].Chosen = true
	}
}

func spellOptions(b *rules.Book, s *rules.Setup) string {
	var chosen []string
	for i, o := range b.Program.Options() {
		if s.Options[i].Chosen {
			chosen = append(chosen, o.ID+":"+spellCount(rules.Table{Book: b}, o, int(s.Options[i].Value)))
		}
	}
	return option("option", chosen...)
}

// spellCount writes a counter's number, or an option's choice.
func spellCount(t rules.Table, c *lang.Counter, n int) string {
	if c.Type == lang.Number {
		return strconv.Itoa(n)
	}
	return t.Program.Members(c.Type)[n]
}

func faceIDs(d *lang.Deck) []string { return ids(d.Faces, func(f lang.Face) string { return f.ID }) }

// ownCardIDs lists the cards of the pack's own decks.
func (r *reader) ownCardIDs() (all []string) {
	for _, d := range r.Program.Decks {
		all = append(all, faceIDs(d)...)
	}
	return all
}

// ownMemberIDs lists the linked areas, and the members of the pack's sets and decks.
func (r *reader) ownMemberIDs() []string {
	all := slices.Clone(r.Program.Members(lang.Area))
	for _, kind := range r.Program.Kinds {
		all = append(all, kind.Members...)
	}
	return all
}
