package tui

import (
	"slices"

	"invader/rules"
	"invader/rules/combat"
)

// arranger changes a draft of the pairing, which may be illegal on the way to a legal one.
type arranger struct {
	*battle
	draft combat.Fight
	held  *fighter
}

type fighter struct {
	camp   combat.Camp
	member combat.Member
}

func (b *battle) arrange() { b.push(&arranger{battle: b, draft: b.Battle.Fight}) }

func (a *arranger) fighters() (all []fighter) {
	for _, c := range combat.Camps {
		for m := range a.draft.Teams[c].All().All() {
			all = append(all, fighter{c, m})
		}
	}
	return all
}

func (a *arranger) post(f fighter) *combat.Post {
	i := slices.IndexFunc(a.draft.Skirmishes[:a.draft.Count], func(s combat.Skirmish) bool { return s[f.camp].Members().Has(f.member) })
	return &a.draft.Skirmishes[i][f.camp]
}

// take picks a unit up, or swaps it with the one of its camp that is held.
func (a *arranger) take(f fighter) {
	held := a.held
	if held == nil || held.camp != f.camp {
		a.held = &f
		return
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
}

// support moves the held supporter to another skirmish.
func (a *arranger) support(skirmish int) {
	a.post(*a.held).Behind.Remove(a.held.member)
	a.draft.Skirmishes[skirmish][a.held.camp].Behind.Add(a.held.member)
	a.held = nil
}

func (a *arranger) keys() []binding {
	fighters := a.fighters()
	var units, skirmishes []string
	for i := range fighters {
		units = append(units, mark(letterMarks, i))
	}
	if a.held != nil && a.post(*a.held).Front != a.held.member {
		for i := range int(a.draft.Count) {
			skirmishes = append(skirmishes, mark(digitMarks, i))
		}
	}
	return slices.Concat(
		[]binding{keyEnter.does("accept", a.accept)},
		marked(units, either(a.held == nil, "pick up", "swap with"), func(i int) { a.take(fighters[i]) }),
		marked(skirmishes, "support there", a.support),
		[]binding{a.back()})
}

func (a *arranger) accept() {
	pair := rules.PairOf(&a.draft)
	if _, err := a.Arranged(pair.Skirmishes); !a.failed(err) {
		a.agreed = true
		a.move(pair)
	}
}

func (a *arranger) view(w, h int) []string {
	l, fighters := a.look, a.fighters()
	f := field{scene: a.scene(), fight: &a.draft, next: -1, tag: func(c combat.Camp, m combat.Member) string {
		held := a.held != nil && *a.held == fighter{c, m}
		return either(held, l.cursor(true), "") + either(held, l.chosen, l.key).Render(mark(letterMarks, slices.Index(fighters, fighter{c, m}))) + " "
	}}
	return a.around(f, w, h, func(w, _ int) []string {
		fight, err := a.Arranged(rules.PairOf(&a.draft).Skirmishes)
		var verdict string
		if err != nil {
			verdict = l.bad.Render("Not legal. " + sentence(err))
		} else {
			verdict = l.good.Render("Legal. ") + a.odds.of(a.play, &fight, a.Battle.Attacker)
		}
		how := a.Say("Press two letters of one side to swap those {units}, or a supporter's letter and then a skirmish's number.")
		return append([]string{l.rule("Rearrange", w)}, indent(" ", paragraphs(w-1, l.dim.Render(how), verdict))...)
	})
}
