package sim

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

const (
	mostExplained = 3 // of more variants, only the one that moved most is explained, unless all is asked for
	mostLines     = 6 // in a chart
	widestGrid    = 9 // columns, in text
	changesOnPage = 5 // for each topic
)

func (w *writer) writeComparison() {
	moved := slices.MaxFunc(w.Others, func(a, b Other) int {
		return cmp.Or(cmp.Compare(math.Abs(a.Difference.Value), math.Abs(b.Difference.Value)),
			len(a.Changes)-len(b.Changes))
	})
	w.Lead = []string{fmt.Sprintf("The player wins %s with %s, and %s with %s.",
		percent(w.WinRate.Value), w.Name, percent(moved.WinRate.Value), moved.Name)}
	if d := moved.Difference; d.Low <= 0 && d.High >= 0 && d.Value != 0 {
		w.Lead = append(w.Lead, "Chance could explain the difference.")
	}
	grid := len(moved.Settings) > 1
	if grid {
		w.writeGrid()
	}
	if !grid || w.detail > Brief {
		w.writeWins().Minor = grid
	}
	explained := w.Others
	if len(explained) > mostExplained && (w.detail == Brief || w.page) {
		explained = []Other{moved}
	}
	for i := range explained {
		w.writeChanges(&explained[i])
	}
	for _, s := range w.Summaries() {
		w.writeBreakdowns(s)
	}
	if w.detail > Brief {
		w.compareGames()
	}
}

// label is a variant's name in a table whose title has any one key that was swept.
func (s *Summary) label() string {
	if len(s.Settings) == 1 {
		return s.Settings[0].Value.String()
	}
	return s.Name
}

func (w *writer) writeWins() *section {
	t := &table{Head: []string{"", "wins", "interval", "difference", "interval"}, Mark: w.WinRate.Value}
	for i, s := range w.Summaries() {
		cells := []string{s.label(), percent(s.WinRate.Value), s.WinRate.span(), "", ""}
		if i > 0 {
			d := w.Others[i-1].Difference
			cells[3], cells[4] = fmt.Sprintf("%+.1f", 100*d.Value), fmt.Sprintf("%+.1f to %+.1f", 100*d.Low, 100*d.High)
		}
		t.Rows = append(t.Rows, row{Cells: cells, Bar: &bar{Estimate: s.WinRate}})
	}
	by := ""
	if swept := w.Others[0].Settings; len(swept) == 1 {
		by = " by " + swept[0].Key
	}
	s := w.add("The player's wins%s, on the same seeds", by)
	s.Table, s.Wide = t, true
	return s
}

// writeGrid has a column for each of one key's values: the last key's, unless they are too many.
func (w *writer) writeGrid() {
	keys := w.Others[0].Settings
	values := func(key int) (all []string) {
		for _, o := range w.Others {
			if value := o.Settings[key].Value.String(); !slices.Contains(all, value) {
				all = append(all, value)
			}
		}
		return all
	}
	across := len(keys) - 1
	for key := range keys {
		if n := len(values(across)); n > widestGrid && len(values(key)) < n {
			across = key
		}
	}
	t := &table{Head: append([]string{""}, values(across)...)}
	widest, lowest, highest := 0.0, 1.0, 0.0
	for _, o := range w.Others {
		lowest, highest = min(lowest, o.WinRate.Low), max(highest, o.WinRate.High)
	}
	for _, o := range w.Others {
		name := settingsName(slices.Delete(slices.Clone(o.Settings), across, across+1))
		i := slices.IndexFunc(t.Rows, func(r row) bool { return r.Cells[0] == name })
		if i < 0 {
			i, t.Rows = len(t.Rows), append(t.Rows, row{Cells: []string{name}})
		}
		r := &t.Rows[i]
		r.Cells = append(r.Cells, percent(o.WinRate.Value))
		r.Heat = append(r.Heat, (o.WinRate.Value-lowest)/(highest-lowest))
		widest = max(widest, (o.WinRate.High-o.WinRate.Low)/2)
	}
	s := w.add("The player's wins on the same seeds, with %s across", keys[across].Key)
	s.Table, s.Wide = t, true
	s.Says = []string{fmt.Sprintf("Each is good to %.1f either way (95%% interval).", 100*widest)}
}

func (w *writer) writeChanges(o *Other) {
	s := w.add("What changed most with %s", o.Name)
	s.Wide = true
	if len(o.Changes) == 0 {
		s.Says = []string{"Nothing, beyond what chance would explain."}
		if o.Identical {
			s.Says = []string{"Nothing: every game went the same."}
		}
		return
	}
	topics, most := len(compared), len(o.Changes)
	switch {
	case w.page:
		most = changesOnPage
	case w.detail == Brief:
		topics, most = 2*w.room, max(1, w.room/3)
	}
	var clearest []topic
	for _, c := range o.Changes {
		if len(clearest) < topics && !slices.Contains(clearest, c.Topic) {
			clearest = append(clearest, c.Topic)
		}
	}
	s.Table = &table{Head: []string{"", "before", "after", "change", "interval"}, Mark: 0.5}
	for _, c := range compared {
		if !slices.Contains(clearest, c.topic) {
			continue
		}
		changes := slices.DeleteFunc(slices.Clone(o.Changes), func(other Change) bool { return other.Topic != c.topic })
		changes = changes[:min(most, len(changes))]
		if c.topic == ofPoints {
			slices.SortFunc(changes, func(a, b Change) int { return a.place - b.place })
		}
		heading := row{Cells: []string{w.words.Say(c.title)}, Heading: true}
		s.Table.Rows = slices.Concat(s.Table.Rows, []row{heading}, w.changeRows(changes))
	}
}

// changeRows scales its bars to the largest of some changes of one topic.
func (w *writer) changeRows(changes []Change) (rows []row) {
	reach := 0.0
	for _, c := range changes {
		reach = max(reach, -c.Difference.Low, c.Difference.High)
	}
	place := func(x float64) float64 { return 0.5 + x/reach/2 }
	for _, c := range changes {
		scale, digits, gloss := 1.0, 2, ""
		if c.Topic == ofRules {
			gloss = w.legend.Glosses[c.Name]
		}
		if c.Topic == ofEndings {
			scale, digits = 100, 1
		}
		plain := func(x float64) string { return fmt.Sprintf("%.*f", digits, scale*x) }
		signed := func(x float64) string { return fmt.Sprintf("%+.*f", digits, scale*x) }
		d := c.Difference
		interval := signed(d.Low) + " to " + signed(d.High)
		rows = append(rows, row{
			Cells: []string{c.Name, plain(c.Before), plain(c.After), signed(d.Value), interval},
			Note:  gloss,
			Bar:   &bar{0.5, Estimate{place(d.Value), place(d.Low), place(d.High)}, d.Value < 0},
		})
	}
	return rows
}

// compareGames puts each variant's mean game beside the others.
func (w *writer) compareGames() {
	all := w.Summaries()
	boards := !slices.ContainsFunc(all, func(s *Summary) bool { return !s.legend.Board })
	endings, factions := &table{}, &table{Head: []string{""}}
	play := &table{Head: []string{"", cardsName(w.legend.Deck), "decided"}}
	var points, going []line
	tenths := func(x float64) string { return fmt.Sprintf("%.1f", x) }
	for _, s := range all {
		endings.Rows = append(endings.Rows, row{Cells: []string{s.Name}, Heading: true})
		endings.Rows = append(endings.Rows, s.endingRows(s.Endings)...)
		cells := []string{s.Name, tenths(ratio(s.Cards, s.Games)), tenths(s.MeanDecided)}
		if boards {
			cells = append(cells, tenths(ratio(s.Battles, s.Games)), percent(ratio(s.IdleOrders, s.Orders)),
				tenths(s.FirstAttack), tenths(s.Depleted), tenths(s.Bases))
			factions.addShares(s.Name, s.Factions)
			points = append(points, s.byRound(s.Name, func(r Round) float64 { return r.Points }))
		}
		going = append(going, s.stillGoing())
		play.Rows = append(play.Rows, row{Cells: cells})
	}
	if boards {
		play.Head = append(play.Head, "battles", "idle", "first attack",
			w.words.Say("{depleted}"), w.words.Say("{bases}"))
		if w.page && len(points) <= mostLines {
			w.writeChart(pointsTitle, points...)
		}
		s := w.add("By {faction}")
		s.Table, s.Minor = factions, len(all) > mostLines
	} else if w.page && len(going) <= mostLines {
		w.writeChart(stillGoingTitle, going...)
	}
	s := w.add("The mean game")
	s.Table, s.Wide, s.Minor = play, true, len(all) > mostLines
	s = w.add("How the games end")
	s.Table, s.Minor = endings, true
}

// addShares adds a row to a table that has a column for each share's name.
func (t *table) addShares(name string, shares []Share) {
	r := row{Cells: []string{name}}
	for _, share := range shares {
		if !slices.Contains(t.Head, share.Name) {
			t.Head = append(t.Head, share.Name)
		}
		column := slices.Index(t.Head, share.Name)
		r.Cells = append(r.Cells, make([]string, len(t.Head)-len(r.Cells))...)
		r.Cells[column] = percent(share.WinRate.Value)
	}
	t.Rows = append(t.Rows, r)
}
