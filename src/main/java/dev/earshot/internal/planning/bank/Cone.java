package dev.earshot.internal.planning.bank;

/**
 * How a sound that faces one way is heard from the others. The angles are whole openings.
 *
 * @param gain what is left of it beyond the outer angle
 * @param lowpass its cutoff there in hertz
 */
public record Cone(double innerDegrees, double outerDegrees, double gain, double lowpass) {
  /**
   * How far out of the cone a direction is, from 0 to 1, by the cosine of its angle to the axis.
   */
  public double shareOutside(double cosine) {
    double opening = 2 * Math.toDegrees(StrictMath.acos(Bounds.PAN.clamp(cosine)));
    if (opening <= innerDegrees || opening >= outerDegrees) {
      return opening <= innerDegrees ? 0 : 1;
    }
    return (opening - innerDegrees) / (outerDegrees - innerDegrees);
  }
}
