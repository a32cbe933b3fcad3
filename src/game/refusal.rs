/// Why the rules refuse a move. A refused move changes nothing and costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message explains its variant")]
pub enum Refusal {
    #[error("this table has no such seat")]
    NoSuchSeat,
    #[error("this play swaps no hands")]
    NoSwap,
    #[error("the game is over")]
    GameOver,
    #[error("the player has resigned, or is knocked out of this round")]
    PlayerLeft,
    #[error("it is another player's turn")]
    NotYourTurn,
    #[error("the player does not hold that card")]
    CardNotHeld,
    #[error("the card cannot be played now")]
    CardNotPlayable,
    #[error("this play needs an opponent to swap hands with")]
    TargetNeeded,
    #[error("the player may not draw now")]
    CannotDraw,
    #[error("the player may not pass now")]
    CannotPass,
    #[error("no colour is waiting to be named")]
    CannotChoose,
    #[error("the player may not call UNO now")]
    CannotCall,
    #[error("there is nothing that the player may claim")]
    NothingToClaim,
    #[error("only one card may be played at a time")]
    NoMultiples,
}
