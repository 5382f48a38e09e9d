package dialogue

import (
	"fmt"
	"reflect"
	"slices"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
)

// wareOf is what a part buys, wherever it is put.
func wareOf(part rules.Part) rules.Part {
	switch p := part.(type) {
	case *rules.Recruit:
		return rules.Enlist{Unit: p.Unit}
	case rules.Study:
		return rules.Study{Technology: p.Technology}
	}
	return part
}

func forces(part rules.Part) bool {
	_, is := part.(*rules.Overwork)
	return is
}

// wares is all that a build or a research could buy.
func (o *order) wares() (wares []rules.Part) {
	_ = o.try(nil) // the order could be given when its form was opened
	for _, part := range o.trial.Table().Parts() {
		if ware := wareOf(part); !forces(part) && !slices.Contains(wares, ware) {
			wares = append(wares, ware)
		}
	}
	slices.SortStableFunc(wares, func(a, b rules.Part) int { return o.d.rank(a) - o.d.rank(b) })
	return wares
}

// rank has a long list start with what is most often wanted.
func (d *Dialogue) rank(ware rules.Part) int {
	const first, second, usual, last = 0, 1, 2, 3
	switch v := d.Voice; w := ware.(type) {
	case rules.Enlist, rules.DrawCards:
		return first
	case rules.Hire:
		return second
	case rules.Study:
		helped := v.Helped(&v.Kit().Technologies[w.Technology])
		if helped != nil && !slices.ContainsFunc(helped, v.Fielded) {
			return last
		}
	}
	return usual
}

// buying is some parts with one more of a ware. One of which an order has only one takes the place of its like.
func (o *order) buying(parts []rules.Part, ware rules.Part) []rules.Part {
	parts = slices.Clone(parts)
	switch w := ware.(type) {
	case rules.Enlist:
		_ = o.try(parts)
		o.trial.Order.Step = rules.AnyTime
		ware = w.Placed(o.trial.Table())
	case rules.Raise, rules.Fit, rules.Found, rules.Study:
		parts = slices.DeleteFunc(parts, func(p rules.Part) bool {
			return reflect.TypeOf(p) == reflect.TypeOf(ware) && wareOf(p) != ware
		})
	}
	return append(parts, ware)
}

// passing are the reasons that depend on what else is spent or bought.
var passing = []rules.Reason{"", rules.CardsAreFull, rules.NoWorkers, rules.PurseIsShort, rules.NoParts}

// purchases fills in the form of a build or a research, and counts its wares.
// What this order could not buy at any price is listed apart.
func (o *order) purchases(p *Prompt) (wares int) {
	d := o.d
	var others []Option
	var short []rules.Part
	for _, ware := range o.wares() {
		line := d.wareLine(ware)
		if reason := o.reason(o.buying(nil, ware)); reason == rules.NotThisOrder {
			continue
		} else if !slices.Contains(passing, reason) {
			if d.bar(&line, reason); reason == rules.AlreadyBased {
				line.Label = d.say("{Base}")
			}
			if !slices.ContainsFunc(others, func(other Option) bool { return other.Label == line.Label }) {
				others = append(others, line)
			}
			continue
		}
		these, more := func(part rules.Part) bool { return wareOf(part) == ware }, o.buying(o.Parts, ware)
		reason := o.reason(more)
		if reason == rules.CardsAreFull {
			short = append(short, ware)
		}
		if n := o.count(these); n > 0 && !d.style.Lines {
			line.Value = chosen(n, line.Value.Text)
		}
		p.add(o.tally(line, these, more, reason))
	}
	wares = len(p.Options)
	p.Default = max(0, slices.IndexFunc(p.Options, func(line Option) bool { return line.Barred == "" }))
	forcings := o.forcings(short)
	p.Options = mark(slices.Concat(p.Options, forcings, o.placings(), o.goldBonus()), digitMarks+letterMarks)
	if others != nil {
		why := func() error { return d.choose("Not with this order", "", others...) }
		p.add(Option{ID: "others", Label: "Why not the others…", Mark: "z", Choose: why})
	}
	p.Message = o.bill(forcings != nil)
	return wares
}

// chosen is the value of a line that the draft has.
func chosen(n int, text string) Span {
	if n > 1 {
		text = fmt.Sprint(n, " × ", text)
	}
	return Span{Text: text, Tone: Yes}
}

func (d *Dialogue) price(cost board.Cost) string {
	if d.style.Lines {
		return d.Voice.CostText(cost)
	}
	return symbols(d.Voice.Book, cost)
}

// wareLine names a ware, with its price and what it is for.
func (d *Dialogue) wareLine(ware rules.Part) (line Option) {
	v, f := d.Voice, d.Voice.Faction(board.Player)
	switch w := ware.(type) {
	case rules.Enlist:
		line, ware = Option{Label: v.Units[w.Unit].Title, About: d.aboutUnit(w.Unit)}, &rules.Recruit{Unit: w.Unit}
	case rules.Hire:
		line = Option{Label: "Worker", About: "Lets you spend one more resource a round, from the next on."}
	case rules.Launch:
		line.Label, line.About = "Transport to "+v.Tile(w.To).Title, d.say("Lets your {units} cross that {route}.")
	case rules.Raise:
		b, level := &f.Buildings[w.Building], int(v.Seats[board.Player].Levels[w.Building])
		line.Label = b.Title
		if level < len(b.Levels) {
			plural := func(u board.Unit) string { return v.Units[u].Plural }
			unlocks := names.And(slices.Compact(names.Each(slices.Values(b.Levels[level].Units), plural)))
			line.Label, line.About = fmt.Sprint(b.Title, " level ", level+1), "Later orders may buy "+unlocks+"."
		}
	case rules.Fit:
		module := &v.Kit().Modules[w.Module]
		line = Option{Label: module.Title, About: v.Module(module)}
	case rules.Found:
		line.Label = d.say("{Base} in %s", v.ShortArea(w.Area))
		line.About = d.say("You gain the {planet}'s resources, and may {build} there.")
	case rules.Study:
		technology := &v.Kit().Technologies[w.Technology]
		line = Option{Label: technology.Title, About: v.Technology(technology)}
	case rules.DrawCards:
		cards := names.Count(v.Economy.ResearchCards, "combat card", "combat cards")
		line.Label, line.Value = "Draw "+cards, faint("free")
	case rules.SwitchShield:
		line.Label, line.Value = d.say("Gain {shield}"), faint("free")
		if v.Shield {
			line.Label = d.say("Give up {shield}")
		}
	case *rules.Overwork:
		var one board.Cost
		one[v.Site(w.Area).Yield] = 1
		line.Label, line.Value = "Force "+v.ShortArea(w.Area), faint("+"+d.price(one))
	}
	if purchase, priced := ware.(rules.Purchase); priced && purchase.Price(v.Table) != nil {
		line.Value = plain(d.price(*purchase.Price(v.Table)))
	}
	return line
}

func (d *Dialogue) aboutUnit(u board.Unit) string {
	v := d.Voice
	about := v.Traits(u)
	if !v.Worked() {
		return about
	}
	if recipe, _ := v.Kit().Recipe(u); recipe != nil {
		about += " It can be made of " + v.Force(recipe.Parts.Units()) + "."
	}
	if v.Combat.Profiles[u].Hits == 0 {
		return about
	}
	matches := 0
	for c := range (v.Own.Piles.Hand & v.Kit().Standard).All() {
		if v.Kit().Cards[c].Major(u) != nil {
			matches++
		}
	}
	return about + " Your hand has " + names.Count(matches, "card", "cards") + " for it."
}

// placings is a line for each unit that is bought, which steps it through the areas that it may go to.
func (o *order) placings() (lines []Option) {
	v := o.d.Voice
	for i, part := range o.Parts {
		recruit, ok := part.(*rules.Recruit)
		if !ok {
			continue
		}
		placed := func(a board.Area) []rules.Part {
			return slices.Replace(slices.Clone(o.Parts), i, i+1, rules.Part(&rules.Recruit{Unit: recruit.Unit, To: a}))
		}
		areas := slices.Collect(v.Worlds[o.Planet].Areas.All())
		areas = slices.DeleteFunc(areas, func(a board.Area) bool { return o.try(placed(a)) != nil })
		lines = append(lines, Option{
			Label: v.Units[recruit.Unit].Title + " goes to", Value: strong(v.ShortArea(recruit.To)),
			About:  o.d.say("Choose this for another {area}."),
			Adjust: func(by int) error { return o.set(placed(Cycle(areas, recruit.To, by))) },
		})
	}
	return lines
}

// goldBonus is the choice that a gold research has, once it buys a technology with cards (P9).
func (o *order) goldBonus() (lines []Option) {
	for i, part := range o.Parts {
		study, ok := part.(rules.Study)
		if !ok || !o.Gold || o.d.Voice.Kit().Technologies[study.Technology].Cards == 0 {
			continue
		}
		other := slices.Clone(o.Parts)
		other[i] = rules.Study{Technology: study.Technology, Keep: !study.Keep}
		lines = append(lines, Option{
			Label: "A new card in hand", Value: Switch(study.Keep), About: "Otherwise gold draws a second event card.",
			Adjust: func(int) error { return o.set(other) },
		})
	}
	return lines
}

// forcings offers forced mining where it is in the draft, or would bring a ware within the player's means (P5).
func (o *order) forcings(short []rules.Part) (lines []Option) {
	d, v := o.d, o.d.Voice
	for a := range v.Cards.All() {
		force := &rules.Overwork{Area: a}
		these := func(part rules.Part) bool { return forces(part) && *part.(*rules.Overwork) == *force }
		helps := func(ware rules.Part) bool { return o.try(o.buying(o.with(force), ware)) == nil }
		n, helpful := o.count(these), slices.ContainsFunc(short, helps)
		if n == 0 && !helpful {
			continue
		}
		line, reason := d.wareLine(force), rules.MinedOut
		line.About = d.say("It yields one more if need be, and is left partly {depleted}.")
		if v.Partly.Has(a) || n > 0 && helpful || n > 1 {
			line.About = d.say("It yields one more if need be. Forced a second time, it is {depleted}.")
		}
		if n > 0 {
			line.Value = chosen(n, line.Value.Text)
		}
		if helpful {
			reason = ""
		}
		lines = append(lines, o.tally(line, these, o.with(force), reason))
	}
	return lines
}
