"""Tiny random models of the recipes' architectures, with their real processors and stand-in tokenizers."""

import torch
import transformers as tf

from agronomist.models.networks import _without_video

SMOLVLM = "HuggingFaceTB/SmolVLM-256M-Instruct"
TEXT = {
    "hidden_size": 32,
    "intermediate_size": 32,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "num_key_value_heads": 1,
    "head_dim": 16,
}
TOWER = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
ROPE = {"rope_type": "default", "rope_theta": 10000.0, "mrope_section": [2, 3, 3]}
QWEN_PICTURE = "<|vision_start|><|image_pad|><|vision_end|>"
THINKING = "<think>\n\n</think>\n\n"


def chatml(picture="", opening=""):
    """`opening` starts the awaited reply but no earlier one, as in Qwen's thinking models."""
    return (
        "{% for m in messages %}<|im_start|>{{ m.role }}\n{% if m.content is string %}{{ m.content }}"
        "{% else %}{% for part in m.content %}{% if part.type == 'image' %}" + picture + "{% else %}"
        "{{ part.text }}{% endif %}{% endfor %}{% endif %}<|im_end|>\n{% endfor %}"
        "{% if add_generation_prompt %}<|im_start|>assistant\n" + opening + "{% endif %}"
    )


def tokenizer_with(**special):
    return tf.AutoTokenizer.from_pretrained(SMOLVLM, eos_token="<|im_end|>", extra_special_tokens=special)


def llama():
    tokenizer = tokenizer_with()
    tokenizer.chat_template = chatml()
    config = tf.LlamaConfig(vocab_size=len(tokenizer), tie_word_embeddings=True, **TEXT)
    return tf.LlamaForCausalLM(config), tokenizer


def smolvlm():
    config = tf.AutoConfig.from_pretrained(SMOLVLM)
    config.text_config.update(TEXT)
    config.vision_config.update(TOWER)
    return tf.Idefics3ForConditionalGeneration(config), tf.AutoProcessor.from_pretrained(SMOLVLM)


def _qwen(kind, text, vision, opening=""):
    tokens = {
        "image_token": "<|image_pad|>",
        "video_token": "<|video_pad|>",
        "vision_start_token": "<|vision_start|>",
        "vision_end_token": "<|vision_end|>",
    }
    tokenizer = tokenizer_with(**tokens)
    config = tf.AutoConfig.for_model(
        kind,
        text_config={"vocab_size": len(tokenizer), "rope_parameters": dict(ROPE), **TEXT, **text},
        vision_config={"depth": 2, "num_heads": 2, "out_hidden_size": 32, **TOWER, **vision},
        **{f"{name}_id": tokenizer.convert_tokens_to_ids(token) for name, token in tokens.items()},
    )
    pictures = tf.Qwen2VLImageProcessorPil(patch_size=config.vision_config.patch_size)
    processor = _without_video(tf.PROCESSOR_MAPPING[type(config)])(
        pictures, tokenizer, chat_template=chatml(QWEN_PICTURE, opening)
    )
    return tf.AutoModelForImageTextToText.from_config(config), processor


def qwen3_vl():
    return _qwen("qwen3_vl", {}, {"deepstack_visual_indexes": [0, 1]})


def qwen2_5_vl():
    return _qwen("qwen2_5_vl", {}, {"fullatt_block_indexes": [1]})


def qwen3_5():
    linear = {f"linear_{part}_head_dim": 8 for part in ("key", "value")}
    heads = {f"linear_num_{part}_heads": 2 for part in ("key", "value")}
    layers = {"layer_types": ["linear_attention", "full_attention"], "partial_rotary_factor": 1.0}
    return _qwen("qwen3_5", linear | heads | layers, {}, THINKING)


def internvl():
    tokenizer = tokenizer_with(
        start_image_token="<img>",
        end_image_token="</img>",
        context_image_token="<IMG_CONTEXT>",
        video_token="<video>",
    )
    config = tf.InternVLConfig(
        text_config={"model_type": "qwen2", "vocab_size": len(tokenizer), **TEXT},
        vision_config={"image_size": [56, 56], **TOWER},
        image_token_id=tokenizer.context_image_token_id,
    )
    pictures = tf.GotOcr2ImageProcessorPil(size={"height": 56, "width": 56}, max_patches=2)
    processor = _without_video(tf.InternVLProcessor)(
        pictures, tokenizer, image_seq_length=4, chat_template=chatml("<IMG_CONTEXT>\n")
    )
    return tf.InternVLForConditionalGeneration(config), processor


def siglip():
    tokenizer = tokenizer_with()
    text = {"vocab_size": len(tokenizer), **TOWER}
    network = tf.SiglipModel(tf.SiglipConfig(text_config=text, vision_config={"image_size": 32, **TOWER}))
    torch.nn.init.constant_(network.logit_scale, 2.5)
    return network, tf.SiglipProcessor(
        tf.SiglipImageProcessorPil(size={"height": 32, "width": 32}), tokenizer
    )


def save(name, folder):
    torch.manual_seed(0)
    for part in globals()[name]():
        part.save_pretrained(folder)
    return folder
