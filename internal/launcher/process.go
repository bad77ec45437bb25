package launcher

import (
	"cmp"
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"sync"
	"syscall"

	"github.com/gyre/gyre/internal/cli"
)

// A step is a run of another program. It is started directly, never through a shell.
type step struct {
	program        string
	args           []string
	env            []string // besides this process's
	dir            string
	stdin          io.Reader // none if nil
	stdout, stderr io.Writer // this process's if nil
}

// A supervisor runs steps, one at a time, and sees that neither they nor their files outlive the process.
type supervisor struct {
	mutex    sync.Mutex // which a signal takes, and keeps
	child    *os.Process
	reaped   sync.WaitGroup
	unwanted []string // paths
}

// run returns an exitStatus if the program ran and failed.
func (s *supervisor) run(st step) error {
	command := exec.Command(st.program, st.args...)
	command.Env, command.Dir = append(os.Environ(), st.env...), st.dir
	command.Stdin, command.Stdout, command.Stderr = st.stdin, cmp.Or[io.Writer](st.stdout, os.Stdout), cmp.Or[io.Writer](st.stderr, os.Stderr)
	if err := s.start(command); err != nil {
		return err
	}
	err := command.Wait()
	s.reaped.Done()
	s.mutex.Lock() // after a signal, nothing goes on from here
	defer s.mutex.Unlock()
	s.child = nil
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		if status, ok := failed.Sys().(syscall.WaitStatus); ok && status.Signaled() {
			return exitStatus(128 + int(status.Signal()))
		}
		return exitStatus(failed.ExitCode())
	}
	return err
}

func (s *supervisor) start(command *exec.Cmd) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	err := command.Start()
	if err == nil {
		s.child = command.Process
		s.reaped.Add(1)
	}
	return err
}

// scratch makes a folder that goes when the process does.
func (s *supervisor) scratch() (string, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	folder, err := os.MkdirTemp("", "gyre-cc")
	if err == nil {
		s.unwanted = append(s.unwanted, folder)
	}
	return folder, err
}

// provisional marks a file as unfinished: it goes with the process, unless keep is called first.
func (s *supervisor) provisional(path string) (keep func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	i := len(s.unwanted)
	s.unwanted = append(s.unwanted, path)
	return func() {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.unwanted[i] = "" // which RemoveAll passes over
	}
}

// cleanUp takes the mutex for good, ends any child by a signal, and removes what is unwanted.
func (s *supervisor) cleanUp(with os.Signal) (err error) {
	s.mutex.Lock()
	if s.child != nil && s.child.Signal(with) == nil {
		s.reaped.Wait()
	}
	for _, path := range s.unwanted {
		err = errors.Join(err, os.RemoveAll(path))
	}
	return err
}

// watchSignals cleans up on a signal, and ends the process. stop cleans up at the usual end.
func (s *supervisor) watchSignals() (stop func() error) {
	signals := cli.HoldSignals()
	go func() {
		received := <-signals
		if err := s.cleanUp(received); err != nil {
			say("error: %v", err)
		}
		os.Exit(128 + int(received.(syscall.Signal)))
	}()
	return func() error {
		defer signal.Stop(signals)
		return s.cleanUp(os.Kill)
	}
}
