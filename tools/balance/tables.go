package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/internal/sim"
	"invader/packs"
)

// difficulties is the default pack at each difficulty, with each of its own expansions and without.
func (b bench) difficulties() (string, error) {
	r, err := packs.Load(game.Recipe{})
	if err != nil {
		return "", err
	}
	offered, err := offeredBy(packs.Default)
	if err != nil {
		return "", err
	}
	text := head(slices.Concat([]string{"With", "`expert`"}, factionHeads(r),
		[]string{"Wiped out", "Short of points", "`steady`", "`random`"})...)
	for _, level := range offered.levels() {
		for _, expansion := range offered.noneOrOne(packs.Expansion) {
			with := slices.Concat(expansion, level)
			expert, steady, random, err := b.bySkill(game.Recipe{With: with}, len(r.Factions))
			if err != nil {
				return "", err
			}
			text += row(slices.Concat([]string{label(with)}, winsByFaction(expert), losses(expert),
				[]string{wins(steady), wins(random)})...)
		}
	}
	return text + b.method(" as each race"), nil
}

// otherPacks is each of the other built-in packs at each of its difficulties.
func (b bench) otherPacks() (string, error) {
	text := head("Pack", "With", "`expert`", "`steady`", "`random`")
	for _, pack := range packs.BuiltIn() {
		if pack == packs.Default {
			continue
		}
		offered, err := offeredBy(pack)
		if err != nil {
			return "", err
		}
		for _, level := range offered.levels() {
			expert, steady, random, err := b.bySkill(game.Recipe{Pack: pack, With: level}, 1)
			if err != nil {
				return "", err
			}
			text += row("`"+pack+"`", label(level), wins(expert), wins(steady), wins(random))
		}
	}
	return text + b.method(""), nil
}

func (b bench) method(each string) string {
	return fmt.Sprintf("\nSeed %d. `expert` plays %d games%s (good to %s points), and the others %d (%s).\n",
		b.seed, b.slow, each, margin(b.slow), b.quick, margin(b.quick))
}

// margin is half of the widest 95% interval of a win rate.
func margin(games int) string { return fmt.Sprintf("%.0f", 98/math.Sqrt(float64(games))) }

func factionHeads(r *game.Rules) (heads []string) {
	for _, f := range r.Factions {
		heads = append(heads, "As "+f.Title)
	}
	return heads
}

func winsByFaction(r *sim.Report) []string {
	cells := []string{wins(r)}
	for _, f := range r.Factions {
		cells = append(cells, percent(f.Wins, f.Games))
	}
	return cells
}

// losses is the share of games lost with nothing left, and the share lost in any other way.
func losses(r *sim.Report) []string {
	var wiped int64
	for _, ending := range r.Endings {
		if ending.Name == "wiped-out" {
			wiped = ending.Count
		}
	}
	return []string{percent(wiped, r.Games), percent(r.Games-r.Wins-wiped, r.Games)}
}

func wins(r *sim.Report) string { return percent(r.Wins, r.Games) }

func hundredths(part, whole int64) int { return int(math.Round(100 * float64(part) / float64(whole))) }

func percent(part, whole int64) string { return fmt.Sprintf("%d%%", hundredths(part, whole)) }

func label(names []string) string {
	if len(names) == 0 {
		return "nothing"
	}
	return "`" + strings.Join(names, ",") + "`"
}

func row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func head(cells ...string) string { return row(cells...) + strings.Repeat("|---", len(cells)) + "|\n" }
