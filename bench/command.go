//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os/exec"
	"syscall"
	"time"
)

type outcome struct {
	seconds, cpuSeconds, kilobytes float64
	stdout, stderr                 string
}

// runAll runs commands until one fails, and returns the last one's outcome.
func runAll(commands [][]string) (last outcome, err error) {
	for i := 0; i < len(commands) && err == nil; i++ {
		last, err = run(commands[i][0], commands[i][1:]...)
	}
	return last, err
}

// total runs commands until one fails. The outcome has the sum of the times, and the highest peak.
func total(commands [][]string) (sum outcome, _ error) {
	for _, command := range commands {
		took, err := run(command[0], command[1:]...)
		if err != nil {
			return sum, err
		}
		sum.seconds += took.seconds
		sum.cpuSeconds += took.cpuSeconds
		sum.kilobytes = max(sum.kilobytes, took.kilobytes)
	}
	return sum, nil
}

func run(name string, args ...string) (outcome, error) {
	var stdout, stderr bytes.Buffer
	command := exec.Command(name, args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	start := time.Now()
	if err := command.Run(); err != nil {
		return outcome{}, fmt.Errorf("%v: %w\n%s", command, err, &stderr)
	}
	state := command.ProcessState
	cpu, peak := state.UserTime()+state.SystemTime(), state.SysUsage().(*syscall.Rusage).Maxrss
	return outcome{time.Since(start).Seconds(), cpu.Seconds(), float64(peak), stdout.String(), stderr.String()}, nil
}
