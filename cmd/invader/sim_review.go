package main

import (
	"context"

	"github.com/spf13/cobra"

	"invader/internal/sim"
)

func (f *simFlags) playReview(ctx context.Context, cmd *cobra.Command) error {
	if !cmd.Flags().Changed("games") {
		f.Games = sim.ReviewGames
	}
	left := f.Games
	bar := startProgress(left, false, false)
	review, err := f.Review(ctx, tidied(f.plans), func() {
		left--
		bar.advance(left)
	})
	bar.clear()
	if err != nil {
		return err
	}
	if err := f.print(cmd, review); err != nil {
		return err
	}
	cmd.PrintErrln(review.Speed)
	return nil
}
