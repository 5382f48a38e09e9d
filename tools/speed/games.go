package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"invader/internal/game"
	"invader/packs"
)

// rate is how much a batch does in a second of processor time.
type rate struct{ games, steps float64 }

// rateOf plays ever larger batches on one worker, until one is long enough to time.
func rateOf(program string, flags ...string) (rate, error) {
	const enough = 1.0 // seconds
	for games := 2; ; {
		args := append([]string{"sim", "--json", "--workers=1", "--games=" + strconv.Itoa(games)}, flags...)
		out, took, err := run(program, "", args...)
		if err != nil {
			return rate{}, err
		}
		seconds := max(took.Seconds(), 0.001)
		if seconds >= enough {
			var report struct{ Steps float64 }
			err := json.Unmarshal([]byte(out), &report)
			return rate{float64(games) / seconds, report.Steps / seconds}, err
		}
		games = int(float64(games) * max(2, min(30, 1.3*enough/seconds)))
	}
}

// figure gives a number to three digits.
func figure(n float64) string {
	rounded, _ := strconv.ParseFloat(fmt.Sprintf("%.2e", n), 64)
	return message.NewPrinter(language.English).Sprintf("%.0f", rounded)
}

// games is the speed of each built-in pack with each skill, and of the default one with some additions.
func (b *bench) games() ([]string, error) {
	var batches []string
	for _, pack := range packs.BuiltIn() {
		for _, skill := range []game.Skill{game.Random, game.Steady, game.Expert} {
			batches = append(batches, fmt.Sprintf("--pack %s --skill %s", pack, skill))
		}
	}
	batches = append(batches, "--commander raider", "--commander mastermind", "--with headquarters")
	table := head("`sim`", "Games a second", "Steps a second")
	for _, flags := range batches {
		r, err := rateOf(b.program, strings.Fields(flags)...)
		if err != nil {
			return nil, err
		}
		table = append(table, row("`"+flags+"`", figure(r.games), figure(r.steps)))
	}
	return table, nil
}

// sideBySide has both programs play the release's own pack by turns, and keeps the pair with the median ratio.
func (b *bench) sideBySide() ([]string, error) {
	if b.release == "" {
		return nil, nil
	}
	pack := b.path("released")
	if _, _, err := run(b.release, "", "pack", "copy", packs.Default, pack); err != nil {
		return nil, err
	}
	type pair struct{ then, now float64 }
	table := head("`sim`", "The release", "Now", "Ratio")
	for _, batch := range []string{"--skill random", "--skill steady", "--commander raider", "--with headquarters"} {
		var pairs []pair
		for range 5 {
			flags := append([]string{"--pack", pack}, strings.Fields(batch)...)
			then, err := rateOf(b.release, flags...)
			if err != nil {
				return nil, err
			}
			now, err := rateOf(b.program, flags...)
			if err != nil {
				return nil, err
			}
			pairs = append(pairs, pair{then.games, now.games})
		}
		slices.SortFunc(pairs, func(p, q pair) int { return cmp.Compare(p.now/p.then, q.now/q.then) })
		median := pairs[len(pairs)/2]
		table = append(table, row("`"+batch+"`", figure(median.then), figure(median.now),
			fmt.Sprintf("%.2f", median.now/median.then)))
	}
	return table, nil
}
