package dialogue

import (
	"fmt"
	"slices"

	"invader/internal/names"
	"invader/rules"
	"invader/rules/combat"
)

// arrangement is a draft of the pairing, which may be illegal on the way to a legal one.
type arrangement struct {
	fight combat.Fight
	held  *fighter
}

type fighter struct {
	camp   combat.Camp
	member combat.Member
}

func (d *Dialogue) arrange() error {
	v, a := d.Voice, &arrangement{fight: d.Voice.Battle.Fight}
	const how = "Choose two {units} of one side to swap them, or a supporter and then a skirmish."
	return d.Ask(func() Prompt {
		pair := rules.PairOf(&a.fight)
		p := Prompt{Kind: Pairing, Title: "Rearrange", Fight: &a.fight}
		p.Message = []Span{faint(d.say(how)), {Text: " ", Tone: Break}}
		fight, err := v.Arranged(pair.Skirmishes)
		if err != nil {
			p.Message = append(p.Message, Span{Text: "Not legal. " + names.Capital(err.Error()), Tone: Bad})
		} else {
			p.Message = append(p.Message, Span{Text: "Legal. ", Tone: Good})
			p.Message = append(p.Message, d.oddsOf(&fight, v.Battle.Attacker)...)
		}
		p.Accept = accept("accept", func() error {
			d.Fight.agreed = d.Fight.agreed || err == nil
			return d.move(pair)
		})
		for _, c := range combat.Camps {
			for m := range a.fight.Teams[c].All().All() {
				o := option(v.Fighter(c, m), "", func() error { return a.take(fighter{c, m}) })
				if a.held != nil && *a.held == (fighter{c, m}) {
					o.Value = strong("held")
				}
				p.add(o)
			}
		}
		if a.held != nil && a.post(*a.held).Front != a.held.member {
			for i := range int(a.fight.Count) {
				p.add(option(fmt.Sprint("Support in skirmish ", i+1), "", func() error { return a.support(i) }))
			}
		}
		return p
	})
}

func (a *arrangement) post(f fighter) *combat.Post {
	there := func(s combat.Skirmish) bool { return s[f.camp].Members().Has(f.member) }
	return &a.fight.Skirmishes[slices.IndexFunc(a.fight.Skirmishes[:a.fight.Count], there)][f.camp]
}

// take picks a unit up, or swaps it with the one of its camp that is held.
func (a *arrangement) take(f fighter) error {
	held := a.held
	if held == nil || held.camp != f.camp {
		a.held = &f
		return nil
	}
	swap := map[combat.Member]combat.Member{held.member: f.member, f.member: held.member}
	for _, post := range slices.Compact([]*combat.Post{a.post(*held), a.post(f)}) {
		was := *post
		for from := range swap {
			post.Behind.Remove(from)
		}
		for from, to := range swap {
			if was.Front == from {
				post.Front = to
			} else if was.Behind.Has(from) {
				post.Behind.Add(to)
			}
		}
	}
	a.held = nil
	return nil
}

// support moves the held supporter to another skirmish.
func (a *arrangement) support(skirmish int) error {
	a.post(*a.held).Behind.Remove(a.held.member)
	a.fight.Skirmishes[skirmish][a.held.camp].Behind.Add(a.held.member)
	a.held = nil
	return nil
}
