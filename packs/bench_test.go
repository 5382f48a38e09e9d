package packs

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"invader/internal/game"
)

// tenfold writes the default pack with ten of each faction, unit, planet and card, and gives its folder.
func tenfold(t testing.TB) string {
	r, dir := mustLoad(t, Default), t.TempDir()
	var ids []string
	for _, u := range r.Units[1:] {
		ids = append(ids, u.ID)
	}
	for _, f := range r.Factions {
		ids = append(ids, f.ID)
	}
	for _, tile := range r.Tiles {
		ids = append(ids, tile.ID)
	}
	name := regexp.MustCompile(`([\n."])(` + strings.Join(ids, "|") + `)([.\]"*: ])`)
	card := regexp.MustCompile(`(?m)^(\d+)( = \{ orders)`)
	write(t, dir, mainFile, r.Files[0].Text)
	write(t, dir, "seats.toml", "game.invaders = 2")
	for _, file := range r.Files[1:] {
		for n := range 10 {
			text := file.Text
			for range 2 { // names can share the dot between them
				text = name.ReplaceAllString(text, fmt.Sprintf("${1}${2}-%d${3}", n))
			}
			write(t, dir, fmt.Sprint(n, filepath.Base(file.Name)),
				card.ReplaceAllString(text, fmt.Sprintf("${1}-%d${2}", n)))
		}
	}
	return dir
}

func TestATenfoldPackLoads(t *testing.T) {
	size := func(r *game.Rules, times int) [4]int {
		return [...]int{
			times * len(r.Factions), times * (len(r.Units) - 1), times * len(r.Tiles), times * len(r.Deck.Cards),
		}
	}
	if got, want := size(mustLoad(t, tenfold(t)), 1), size(mustLoad(t, Default), 10); got != want {
		t.Errorf("it has %v factions, units, planets and cards; want %v", got, want)
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, pack := range [][2]string{{Default, Default}, {"garden", "garden"}, {"tenfold", tenfold(b)}} {
		b.Run(pack[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				mustLoad(b, pack[1])
			}
		})
	}
}
