//! Where the basic blocks of a function start.

use iced_x86::{Decoder, DecoderOptions, FlowControl};

/// The offsets in `function`, which is x86-64 code, at which a conditional branch goes on, ascending.
pub fn starts(function: &[u8]) -> Vec<usize> {
    let (mut instructions, mut targets) = (Vec::new(), Vec::new());
    for instruction in Decoder::new(64, function, DecoderOptions::NONE) {
        // What follows may be data.
        if instruction.is_invalid() {
            break;
        }
        instructions.push(instruction.ip());
        if instruction.flow_control() == FlowControl::ConditionalBranch {
            targets.extend([instruction.next_ip(), instruction.near_branch_target()]);
        }
    }
    targets.retain(|target| *target > 0 && instructions.binary_search(target).is_ok());
    targets.sort_unstable();
    targets.dedup();
    targets.into_iter().map(|target| target as usize).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_ways_of_a_branch_start_a_block_but_not_the_middle_of_an_instruction() {
        // test edi, edi; je +2; xor eax, eax; jne -3; ret
        assert_eq!(super::starts(&[0x85, 0xff, 0x74, 0x02, 0x31, 0xc0, 0x75, 0xfd, 0xc3]), [4, 6, 8]);
    }
}
