//! Drives views from tests.
