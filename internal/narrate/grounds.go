package narrate

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/event"
	"invader/rules/lang"
)

// ground is a condition, a pick, a roll or a call that the steps within it follow from.
type ground struct {
	step    *lang.Step
	calls   int
	reason  string
	calling bool
	rolled  bool // its own step has yet to use it
	secret  bool // the steps within it are told only if they say something aloud
	dark    bool // and their own grounds are secret too
}

const (
	mostGrounds = 8    // that one entry gives, counting from the innermost
	mostDetails = 1000 // entries, past which a rule that loops adds no more rolls, picks and tests
	bySecret    = "A secret had a say in it."
)

// reach moves on to a step, which may be nil, and drops the grounds that do not lead to it.
func (n *Narrator) reach(s *lang.Step, calls int) {
	n.step, n.calls = s, calls
	for len(n.grounds) > 0 {
		g := &n.grounds[len(n.grounds)-1]
		if s != nil && (g.calls < calls || g.calls == calls && (g.step.Governs(s) || g.step == s && g.rolled)) {
			return
		}
		n.grounds = n.grounds[:len(n.grounds)-1]
	}
}

// stand makes the step that is being told a ground for those within it.
func (n *Narrator) stand(g ground) {
	g.step, g.calls = n.step, n.calls
	if n.dark() || g.dark {
		g.dark, g.secret = true, true
	}
	if g.secret && !g.calling {
		g.reason = bySecret
	}
	n.grounds = append(n.grounds, g)
}

// spendRolls keeps a step's rolls from its next turn in a loop.
func (n *Narrator) spendRolls() {
	for i := len(n.grounds) - 1; i >= 0 && n.grounds[i].step == n.step; i-- {
		n.grounds[i].rolled = false
	}
}

func (n *Narrator) dark() bool { return len(n.grounds) > 0 && n.grounds[len(n.grounds)-1].dark }

// credit gives an entry the written rules that it follows from, with their reasons.
func (n *Narrator) credit(e *Entry) {
	if n.step == nil || !fromStep(e.Event) {
		return
	}
	var rules, reasons []string
	for _, g := range n.grounds[max(0, len(n.grounds)-mostGrounds):] {
		if g.reason != "" {
			reasons = append(reasons, g.reason)
		}
		if !slices.Contains(n.Program.Moments[:], g.step.Rule) {
			rules = slices.Insert(rules, 0, g.step.Rule.Name)
		}
	}
	if builtIn(n.step) {
		e.absorb(reasons, rules)
		return
	}
	reasons = slices.Concat([]string{n.ofStep("That is a step of STEP.", n.step)}, reasons, e.Why)
	rules = slices.Concat([]string{n.step.Rule.Name}, rules, e.Rules)
	e.Source, e.Why, e.Rules = n.step.Source.String(), nil, nil
	e.absorb(reasons, rules)
}

// fromStep tells whether an event that comes while a step runs is its doing, and not a battle's or a commander's.
func fromStep(kind event.Kind) bool {
	battle := kind >= event.Engaged && kind <= event.Destroyed
	commander := kind >= event.Planned && kind <= event.Operated
	return !battle && !commander && kind != event.Reminder && kind != event.OutOfReach && kind != event.Modified
}

// ofStep is a sentence on a step, which it names as "triggers.dig-in (Siege, page 4)", and then whose that is.
func (v Voice) ofStep(template string, s *lang.Step) string {
	name := s.Rule.Name
	if s.Cites != "" {
		name += " (" + s.Cites + ")"
	}
	return strings.Replace(template, "STEP", name, 1) + " Source: " + v.Author(s.Source) + "."
}

// detail adds a roll, a pick or a test, unless it lies within a secret. Then it gives nil.
func (n *Narrator) detail(kind event.Kind, h lang.Happening, text string) *Entry {
	if len(n.entries) > mostDetails || slices.ContainsFunc(n.grounds, func(g ground) bool { return g.secret }) {
		return nil
	}
	e := n.aside(n.eventOf(kind, h), "%s", text)
	e.Why = nil // what follows from it has them
	return e
}

// passedOver tells why a step did nothing, under the heading that it belongs to.
func (n *Narrator) passedOver(kind event.Kind, h lang.Happening, reason string) {
	whom := ""
	if h.For != "" && !h.Secret {
		whom = " for " + h.For
	}
	if e := n.detail(kind, h, n.ofStep("A step of STEP did nothing"+whom+". "+reason, h.Step)); e != nil {
		for _, g := range n.grounds[max(0, len(n.grounds)-mostGrounds):] {
			if g.reason != "" {
				n.because(g.reason)
			}
		}
		n.because(e.Text)
		n.tuck()
	}
}

func (n *Narrator) rolledFor(h lang.Happening) {
	s := h.Step
	if s == nil {
		return
	}
	g := ground{rolled: true, dark: n.secret(s)}
	text := fmt.Sprintf("It rolled %d on %s%s.", h.To, h.Dice, purpose(s))
	if s.Act == lang.Roll {
		text = fmt.Sprintf("It rolled %d on %s, for the %s table.", h.To, h.Dice, lang.Label(s.Name))
	}
	if s.Act != lang.If { // a condition gives its own values
		g.reason = text
	}
	n.stand(g)
	if e := n.detail(event.Rolled, h, text); e != nil {
		e.Roll = int(h.To)
	}
}

func (n *Narrator) tested(h lang.Happening) {
	text := "The condition “" + h.Text + "” " + [...]string{"does not hold", "holds"}[h.To]
	var readings []string
	for _, r := range h.Readings {
		if reading := r.Text + " is " + r.Value; r.Text != h.Text && !slices.Contains(readings, reading) {
			readings = append(readings, reading)
		}
	}
	if readings != nil {
		text += ": " + names.And(readings)
	}
	text += "."
	s := h.Step
	if s == nil {
		n.finale.Why = []string{text}
		return
	}
	steps := s.Do
	if h.To == 0 {
		steps = s.Else
	}
	if h.Secret {
		text = bySecret
	}
	if len(steps) == 0 {
		n.passedOver(event.Tested, h, text)
	}
	if h.For != "" {
		text = "For " + h.For + ", t" + text[1:]
	}
	n.stand(ground{reason: text, secret: h.Secret})
}

func (n *Narrator) pickedMember(h lang.Happening) {
	secret := n.secret(h.Step)
	h.Secret = secret
	text := bySecret
	if !secret {
		text = n.pickReason(h)
	}
	if h.To == lang.None && len(h.Step.Else) == 0 {
		n.passedOver(event.Picked, h, text)
		return
	}
	n.stand(ground{reason: text, dark: secret})
	if e := n.detail(event.Picked, h, text); e != nil {
		for _, member := range h.Stages[len(h.Stages)-1].Left {
			e.Candidates = append(e.Candidates, n.MemberID(h.Type, member))
		}
	}
}

// pickReason goes through a pick's candidates and preferences.
func (n *Narrator) pickReason(h lang.Happening) string {
	name := func(member lang.Value) string { return n.located(h.Type, member) }
	among := func(members []lang.Value) string {
		return names.And(slices.Compact(names.Each(slices.Values(members), name)))
	}
	first := h.Stages[0]
	switch len(first.Left) {
	case 0:
		return "“" + first.Text + "” gave no candidate."
	case 1:
		return "“" + first.Text + "” gave one candidate: " + name(h.To) + "."
	}
	parts, left := []string{"“" + first.Text + "” gave the candidates " + among(first.Left) + "."}, first.Left
	for _, stage := range h.Stages[1:] {
		did := "left " + among(stage.Left)
		if len(stage.Left) == len(left) {
			did = "told none apart"
		} else if len(stage.Left) == 1 {
			did = "decided it, for " + name(h.To)
		}
		parts, left = append(parts, "The preference “"+stage.Text+"” "+did+"."), stage.Left
	}
	if len(left) > 1 {
		how := "pick"
		if h.Self >= lang.Value(board.FirstInvader) && n.Seats[h.Self].Commanded {
			how = "choice"
		} else if h.Step.Weight != nil {
			how = "pick, weighted by “" + h.Step.Weight.Text + "”,"
		}
		parts = append(parts, "The "+how+" fell on "+name(h.To)+".")
	}
	return sentences(parts...)
}
